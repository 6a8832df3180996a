#pragma once

#include "keywords/phrases/corpus.h"
#include "keywords/phrases/spans.h"

namespace facetry {

/// Statistical pruning: a phrase in nearly every listing tells none apart.
bool is_ubiquitous(const Span& span, const Corpus& corpus);

/// Syntactic pruning: WordNet knows the phrase's last word only as a verb or an adverb.
bool is_verbal(const Span& span, const Corpus& corpus);

/// A brand tends to open titles, and is capitalised or in no dictionary.
bool is_brand_candidate(const Span& span, const Corpus& corpus);

}  // namespace facetry
