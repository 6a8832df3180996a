#pragma once

#include "catalog/category.h"
#include "facetry/findings.h"
#include "keywords/phrases/corpus.h"

namespace facetry {

/// Applies the reviewers' decisions: drops the rows that were rejected or that a type's policy forbids, marks
/// those in dispute, adds what was accepted, and counts each type's coverage. `corpus` must be built from the
/// category's listings.
void honour_decisions(Findings& findings, const Category& category, const Corpus& corpus);

}  // namespace facetry
