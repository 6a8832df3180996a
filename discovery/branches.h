#pragma once

#include <vector>

#include "discovery/feature_table.h"
#include "discovery/link_model.h"
#include "discovery/network.h"

namespace facetry {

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
Branches cluster_unassigned(const Network& network, const FeatureTable& novelty_features,
                            const LinkModel& model);

}  // namespace facetry
