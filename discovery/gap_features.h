#pragma once

#include "discovery/candidates.h"
#include "discovery/feature_table.h"
#include "vectors/pretrained.h"

namespace facetry {

/// How much the gap before each token looks like the edge of a value. One row for each token of the corpus,
/// and one for its end.
FeatureTable gap_features(const Candidates& candidates, const WordTable& pretrained);

}  // namespace facetry
