#pragma once

#include <vector>

#include "discovery/naming/value_sample.h"
#include "keywords/words/wordnet.h"

namespace facetry {

/// Suggests the WordNet hypernyms that the members share. `pretrained` may be null.
std::vector<NameCandidate> hypernym_names(const ValueSample& members, const WordNet& wordnet,
                                          const PretrainedVectors* pretrained);

}  // namespace facetry
