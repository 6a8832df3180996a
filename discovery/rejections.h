#pragma once

#include <optional>
#include <span>
#include <vector>

#include "discovery/network.h"

namespace facetry {

/// A node that someone has said is no value.
struct Rejection {
  int node = 0;
  std::optional<int> type;  ///< Of any type, if none is given.
};

std::vector<Rejection> find_rejections(const Category& category, const Candidates& nodes);

/// By node, what to take off the logit that it is a value: the more, the more it is like rejected nodes
/// rather than like known values.
Vector doubts_of_rejections(const Network& network, std::span<const Rejection> rejections);

/// `chances` is [nodes, types].
void rule_out(std::span<const Rejection> rejections, Matrix& chances);

}  // namespace facetry
