#pragma once

#include <span>
#include <vector>

#include "catalog/category.h"
#include "catalog/findings.h"
#include "discovery/candidates.h"
#include "discovery/view.h"

namespace facetry {

/// A node as a value of a type.
struct Assignment {
  int node = 0;
  int type = 0;
  float score = 0;
  Status status = Status::review;
};

/// Each node that occurs and is not known, under its likeliest type in `chances` [nodes, types]. Best first.
std::vector<Assignment> assign_types(const Candidates& candidates, const Matrix& chances);

/// The rows of `proposed_values.csv`: by type, and within it in the order given. `views` choose `similar_to`.
std::vector<ProposedValue> describe_proposals(std::span<const Assignment> assignments,
                                              const Category& category, const Candidates& candidates,
                                              std::span<const View> views);

}  // namespace facetry
