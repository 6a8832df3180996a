#pragma once

#include "discovery/feature_table.h"
#include "discovery/link_model.h"
#include "discovery/network.h"

namespace facetry {

/// Evidence that each node is a value, but of none of the known types. `chances` is [nodes, known types].
FeatureTable novelty_features(const Network& network, const Matrix& chances, const Scorer& same_type);

}  // namespace facetry
