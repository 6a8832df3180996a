#pragma once

#include <cstdint>
#include <vector>

#include "discovery/link_model.h"
#include "discovery/network.h"

namespace facetry {

struct ScoredNode {
  int node = 0;
  float score = 0;
};

/// Nodes that look like the values of one type that the taxonomy lacks.
struct Cluster {
  std::vector<ScoredNode> members;  ///< Best first.
  float score = 0;
};

/// Clusters the nodes that look like whole values but belong to no known type, and grows each cluster as if
/// it were a known type. `known_chances` is [nodes, known types]. The most promising come first.
std::vector<Cluster> find_new_types(const Network& network, const Matrix& known_chances,
                                    const LinkModel& model, std::uint64_t seed);

}  // namespace facetry
