#pragma once

#include <span>
#include <vector>

#include "catalog/category.h"
#include "discovery/features/candidates.h"
#include "discovery/features/view.h"
#include "discovery/linking/senses.h"
#include "facetry/findings.h"

namespace facetry {

/// A proposal that a node is a value of a type.
struct Assignment {
  int node = 0;
  int type = 0;
  float score = 0;
  Status status = Status::review;
  /// The occurrences of the node and of its variants, or only those of one sense.
  std::vector<Occurrence> occurrences = {};
};

/// Assigns each node that occurs and is not known to its likeliest type in `probabilities` [nodes, types].
/// The best come first.
std::vector<Assignment> assign_types(const Candidates& candidates, const Matrix& probabilities);

/// Gives an ambiguous node one assignment for each of its senses that is not known yet. The best come first.
std::vector<Assignment> with_senses(std::vector<Assignment> assignments, std::span<const SenseOfType> senses,
                                    const Candidates& candidates);

/// Makes the rows of `proposed_values.csv`, by type and within a type in the order given. The similarity in
/// `views` chooses each row's `similar_to`.
std::vector<ProposedValue> describe_proposals(std::span<const Assignment> assignments,
                                              const Category& category, const Candidates& candidates,
                                              std::span<const View> views);

}  // namespace facetry
