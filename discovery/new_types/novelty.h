#pragma once

#include "discovery/features/candidate_graph.h"
#include "discovery/features/feature_table.h"
#include "discovery/linking/link_model.h"

namespace facetry {

/// Evidence that each node is a value, but of none of the known types. `probabilities` is [nodes, known
/// types].
FeatureTable novelty_features(const CandidateGraph& graph, const Matrix& probabilities,
                              const Scorer& same_type);

}  // namespace facetry
