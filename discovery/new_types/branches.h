#pragma once

#include <vector>

#include "discovery/features/candidate_graph.h"
#include "discovery/features/feature_table.h"
#include "discovery/linking/link_model.h"

namespace facetry {

/// The most nodes of one of the encoder's types that are clustered.
inline constexpr std::size_t kMostOfAKind = 40;

struct ScoredNode {
  int node = 0;
  float score = 0;
};

/// The branches of a hierarchical clustering, each of which might be a type.
struct Branches {
  std::vector<std::vector<ScoredNode>> members;  ///< The most typical first.
  FeatureTable features;                         ///< One row for each branch.
};

/// Clusters, by average linkage, the nodes that are likeliest to be values of a missing type.
Branches cluster_unassigned(const CandidateGraph& graph, const FeatureTable& novelty_features,
                            const LinkModel& model);

}  // namespace facetry
