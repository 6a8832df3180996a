#pragma once

#include "discovery/linking/link_columns.h"

namespace facetry {

/// Adds features of single words: a whole value's own words suit its type, and the words just outside it do
/// not. `is_member` is [nodes, types].
void add_word_evidence(LinkColumns& columns, const CandidateGraph& graph, const Anchors& anchors,
                       const Matrix& is_member);

}  // namespace facetry
