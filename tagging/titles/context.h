#pragma once

#include "tagging/word_cache.h"

namespace facetry {

/// Returns the features that each token has from its context: its position, case, punctuation, pairs of
/// words, and the cue before it.
TokenFeatures context_features(const Line& line, const WordFeatureCache& word_cache);

}  // namespace facetry
