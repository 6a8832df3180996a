#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "poincare/poincare.h"

namespace facetry {

/// Nickel & Kiela's reconstruction MAP: the mean, over the nodes that an edge leaves, of the average
/// precision with which the node's distances rank the ends of its edges above all other nodes.
inline double reconstruction_map(const Matrix& points, std::span<const std::pair<int, int>> edges) {
  std::map<int, std::set<int>> targets_of;
  for (const auto& [from, to] : edges) targets_of[from].insert(to);

  double sum = 0;
  for (const auto& [node, targets] : targets_of) {
    // A target sorts last among equal distances, so that ties earn nothing.
    std::vector<std::pair<float, bool>> ranking;
    for (int other = 0; other < points.rows(); ++other) {
      if (other == node) continue;
      ranking.emplace_back(poincare_distance(points.row(node), points.row(other)), targets.contains(other));
    }
    std::ranges::sort(ranking);
    double seen = 0;
    double found = 0;
    for (const auto& [distance, is_target] : ranking) {
      ++seen;
      if (is_target) sum += ++found / seen / static_cast<double>(targets.size());
    }
  }
  return sum / static_cast<double>(targets_of.size());
}

}  // namespace facetry
