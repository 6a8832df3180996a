#pragma once

#include <vector>

#include "discovery/features/candidate_graph.h"
#include "discovery/proposals.h"

namespace facetry {

/// Merges assignments so that each value has one row. An assignment that is surely a misspelling, an
/// abbreviation or a conversion of a commoner one of its type becomes a variant of that one. The best come
/// first.
std::vector<Assignment> merge_variants(std::vector<Assignment> assignments, const CandidateGraph& graph,
                                       const WordNet& wordnet);

}  // namespace facetry
