#pragma once

#include <vector>

#include "discovery/name_ideas.h"
#include "keywords/wordnet.h"

namespace facetry {

/// What WordNet says that the members are kinds of. `pretrained` may be null.
std::vector<NameIdea> hypernym_names(const ValueSample& members, const WordNet& wordnet,
                                     const PretrainedVectors* pretrained);

}  // namespace facetry
