#pragma once

#include <vector>

#include "discovery/network.h"
#include "discovery/proposals.h"

namespace facetry {

/// One value is one row: an assignment that is surely a misspelling, an abbreviation or another unit's
/// spelling of a commoner one of its type becomes a variant of that. Best first.
std::vector<Assignment> merge_variants(std::vector<Assignment> assignments, const Network& network,
                                       const WordNet& wordnet);

}  // namespace facetry
