#pragma once

#include <cstdint>
#include <vector>

#include "catalog/exports.h"
#include "labelling/project.h"

namespace facetry {

struct CompletionOptions {
  CategoryPath subtree;         ///< What it inherits is kept too.
  bool with_confident = false;  ///< Also the confident proposals, which no one has seen.
};

/// The last run's taxonomy, with everything that people have accepted.
struct Completion {
  Taxonomy taxonomy;
  std::vector<Change> additions;      ///< Oldest first.
  std::vector<Change> removed;        ///< Accepted, but left out, as the team has dropped them since.
  std::vector<std::int64_t> answers;  ///< Those behind the additions.
  std::size_t conflicts = 0;          ///< Left out too.
};

Completion complete_taxonomy(Project& project, const CompletionOptions& options);

}  // namespace facetry
