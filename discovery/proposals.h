#pragma once

#include <span>
#include <vector>

#include "catalog/category.h"
#include "catalog/findings.h"
#include "discovery/candidates.h"
#include "discovery/senses.h"
#include "discovery/view.h"

namespace facetry {

/// A node as a value of a type.
struct Assignment {
  int node = 0;
  int type = 0;
  float score = 0;
  Status status = Status::review;
  /// The node's own and those of its variants, or only those of one sense.
  std::vector<Occurrence> occurrences = {};
};

/// Each node that occurs and is not known, under its likeliest type in `chances` [nodes, types]. Best first.
std::vector<Assignment> assign_types(const Candidates& candidates, const Matrix& chances);

/// An ambiguous node gets an assignment for each of its senses that is not known yet. Best first.
std::vector<Assignment> with_senses(std::vector<Assignment> assignments, std::span<const SenseOfType> senses,
                                    const Candidates& candidates);

/// The rows of `proposed_values.csv`: by type, and within it in the order given. `views` choose `similar_to`.
std::vector<ProposedValue> describe_proposals(std::span<const Assignment> assignments,
                                              const Category& category, const Candidates& candidates,
                                              std::span<const View> views);

}  // namespace facetry
