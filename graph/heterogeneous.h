#pragma once

#include <span>
#include <vector>

#include "graph/keyword_graph.h"

namespace facetry {

/// Adds a node for each type, after all the others, with an edge to each of its `values`; and an edge for
/// each pair of `synonyms`.
KeywordGraph heterogeneous_graph(KeywordGraph keywords, std::span<const std::vector<int>> values,
                                 std::span<const NodePair> synonyms);

}  // namespace facetry
