#pragma once

#include <vector>

#include "tools/papers/gcn_protocols.h"

namespace facetry {

inline constexpr int kNodes = 300;

/// Random edges inside communities. A node's community is its number modulo `communities`.
inline std::vector<Link> community_edges(int communities) {
  Random random(1);
  std::vector<Link> edges(std::size_t{5} * kNodes);
  for (auto& [source, target] : edges) {
    source = random.below(kNodes);
    target = random.below(kNodes / communities) * communities + source % communities;
  }
  return edges;
}

/// Features that tell the nodes apart and say nothing else.
inline Matrix identity_features() { return Matrix::Identity(kNodes, kNodes); }

struct SmallGraph {
  int nodes;
  std::vector<Link> edges;
};

/// One node, a loop, no edges, a complete graph and a star.
inline std::vector<SmallGraph> degenerate_graphs() {
  return {{1, {}}, {1, {{0, 0}}}, {3, {}}, {3, {{0, 1}, {1, 2}, {0, 2}}}, {4, {{0, 1}, {0, 2}, {0, 3}}}};
}

}  // namespace facetry
