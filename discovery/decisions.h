#pragma once

#include "catalog/category.h"
#include "catalog/findings.h"
#include "keywords/corpus.h"

namespace facetry {

/// Gives people the last word: drops the rows that were rejected or that a type's policy forbids, marks those
/// in dispute, adds what was accepted, and counts each type's coverage. The corpus is the category's.
void honour_decisions(Findings& findings, const Category& category, const Corpus& corpus);

}  // namespace facetry
