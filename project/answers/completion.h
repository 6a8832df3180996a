#pragma once

#include <cstdint>
#include <vector>

#include "io/export/exports.h"
#include "project/project.h"

namespace facetry {

struct CompletionOptions {
  CategoryPath subtree;         ///< The subtree to complete. The entries that it inherits are kept too.
  bool with_confident = false;  ///< Whether to add the confident proposals, which no one has reviewed.
};

/// The project's taxonomy, with everything that people have accepted.
struct Completion {
  Taxonomy taxonomy;
  std::vector<Change> additions;    ///< The accepted changes, oldest first.
  std::vector<Change> removed;      ///< Accepted values that the user has since removed from the taxonomy.
  std::vector<Unmatched> left_out;  ///< Accepted answers whose type or value the taxonomy no longer has.
};

Completion complete_taxonomy(Project& project, const CompletionOptions& options);

}  // namespace facetry
