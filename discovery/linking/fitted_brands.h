#pragma once

#include "base/matrix.h"
#include "discovery/features/candidates.h"

namespace facetry {

/// Lowers a node's probability of being a brand by how often it follows a cue such as "for": "for Samsung" is
/// no evidence of a phone case's brand. `probabilities` is [nodes, types].
void penalise_fitted_brands(const Category& category, const Candidates& nodes, Matrix& probabilities);

}  // namespace facetry
