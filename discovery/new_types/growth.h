#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "discovery/features/candidate_graph.h"
#include "discovery/linking/link_columns.h"
#include "discovery/linking/link_model.h"
#include "discovery/new_types/branches.h"

namespace facetry {

/// Nodes that look like the values of one type that the taxonomy lacks.
struct Cluster {
  std::vector<ScoredNode> members;  ///< Best first.
  float score = 0;
};

/// The most typical members, no two of which overlap.
std::vector<int> nucleus_of(const Cluster& cluster, const CandidateGraph& graph);

/// Link prediction treats each cluster's nucleus as a known type, to find the values that clustering missed
/// and to demote the fragments that it let in. Returns the evidence for links from nodes to clusters.
LinkEvidence membership_evidence(std::span<const Cluster> clusters, const CandidateGraph& graph,
                                 const FeatureTable& novelty_features, const LinkModel& model,
                                 std::uint64_t seed);

}  // namespace facetry
