#pragma once

#include <cstdint>
#include <vector>

#include "catalog/exports.h"
#include "project/project.h"

namespace facetry {

struct CompletionOptions {
  CategoryPath subtree;         ///< What it inherits is kept too.
  bool with_confident = false;  ///< Also the confident proposals, which no one has seen.
};

/// The project's taxonomy, with everything that people have accepted.
struct Completion {
  Taxonomy taxonomy;
  std::vector<Change> additions;    ///< Oldest first.
  std::vector<Change> removed;      ///< Accepted, but left out, as the team has dropped them since.
  std::vector<Unmatched> left_out;  ///< Accepted too, but the taxonomy no longer has their type or value.
};

Completion complete_taxonomy(Project& project, const CompletionOptions& options);

}  // namespace facetry
