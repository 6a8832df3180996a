#pragma once

#include "base/matrix.h"
#include "discovery/features/candidates.h"

namespace facetry {

/// Lowers the probabilities of bystanders: selling talk that is in no word list, stands where values do, and
/// goes with any of them. Where a type's known values seldom share a title, a bystander shows by sharing
/// titles with several of them as freely as any phrase would. Words of praise or condition need less evidence
/// to be ruled out as brands. `probabilities` is [nodes, types].
void penalise_bystanders(const Category& category, const Candidates& nodes, Matrix& probabilities);

}  // namespace facetry
