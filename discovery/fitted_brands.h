#pragma once

#include "discovery/candidates.h"
#include "vectors/matrix.h"

namespace facetry {

/// A phone case's "for Samsung" is no evidence of its brand. Lowers the chance that a node is a brand, the
/// more of its occurrences follow such a cue. `chances` is [nodes, types].
void doubt_fitted_brands(const Category& category, const Candidates& nodes, Matrix& chances);

}  // namespace facetry
