#pragma once

#include <optional>
#include <span>
#include <vector>

#include "discovery/features/candidate_graph.h"

namespace facetry {

/// A node that someone has said is no value.
struct Rejection {
  int node = 0;
  std::optional<int> type = {};  ///< Empty if the node was rejected for every type.
};

std::vector<Rejection> find_rejections(const Category& category, const Candidates& nodes);

/// Returns how far each node resembles the rejected nodes (about 1) rather than the known values (0).
Vector similarity_to_rejected(const CandidateGraph& graph, std::span<const Rejection> rejections);

/// Sets the rejected links to 0 in `probabilities` [nodes, types].
void rule_out(std::span<const Rejection> rejections, Matrix& probabilities);

}  // namespace facetry
