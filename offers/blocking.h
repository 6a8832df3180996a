#pragma once

#include "offers/likeness.h"

namespace facetry::offers {

/// Sets of offers, none too large to compare in full, such that the offers of a product are in one. Offers
/// are joined if they are not of different brands, share a weighty term, and are more alike than `least`.
std::vector<std::vector<int>> blocks_of(const TermSets& sets, const Likeness& likeness, float least);

}  // namespace facetry::offers
