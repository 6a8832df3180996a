#pragma once

#include "discovery/candidates.h"
#include "vectors/matrix.h"

namespace facetry {

/// Selling talk that no list has stands where values do, but goes with any of them. Where a type's known
/// values seldom share a title, this lowers the chance of a node that shares titles with several as freely as
/// any phrase would. Words of praise or condition need less such evidence to be no brand. `chances` is
/// [nodes, types].
void doubt_bystanders(const Category& category, const Candidates& nodes, Matrix& chances);

}  // namespace facetry
