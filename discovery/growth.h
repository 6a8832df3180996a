#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "discovery/branches.h"
#include "discovery/link_columns.h"
#include "discovery/link_model.h"
#include "discovery/network.h"

namespace facetry {

/// Nodes that look like the values of one type that the taxonomy lacks.
struct Cluster {
  std::vector<ScoredNode> members;  ///< Best first.
  float score = 0;
};

/// The most typical members, no two of which overlap.
std::vector<int> nucleus_of(const Cluster& cluster, const Network& network);

/// Link prediction treats each cluster's nucleus as a known type, to find the values that clustering missed
/// and to doubt the fragments that it let in. Returns the evidence for links from nodes to clusters.
LinkEvidence membership_evidence(std::span<const Cluster> clusters, const Network& network,
                                 const FeatureTable& novelty_features, const LinkModel& model,
                                 std::uint64_t seed);

}  // namespace facetry
