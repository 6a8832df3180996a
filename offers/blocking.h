#pragma once

#include "offers/similarity.h"

namespace facetry {

/// Cuts the offers into blocks that are small enough to compare in full, so that the offers of a product are
/// in one block. Two offers are joined if they share a heavy term and their similarity is above `least`.
std::vector<std::vector<int>> blocks_of(const TermSets& sets, const OfferSimilarity& similarity, float least);

}  // namespace facetry
