#pragma once

#include "discovery/features/candidates.h"
#include "discovery/features/feature_table.h"
#include "vectors/pretrained.h"

namespace facetry {

/// Describes how much the gap before each token looks like the edge of a value. The table has a row for each
/// token of the corpus, and one for the corpus's end.
FeatureTable gap_features(const Candidates& candidates, const WordTable& pretrained);

}  // namespace facetry
