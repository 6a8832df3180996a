#pragma once

#include "graph/keyword_graph.h"

namespace facetry {

/// Joins each span to the `degree` spans that could best replace it. `similarity` is [spans, spans]. Spans
/// that overlap share their contexts trivially, so the share in `overlapping` is taken off their similarity.
KeywordGraph shared_context_graph(Matrix similarity, const SparseMatrix& overlapping, int degree);

}  // namespace facetry
