#pragma once

#include "discovery/link_columns.h"

namespace facetry {

/// A whole value's own words suit its type, and the words just outside it do not. `is_member` is [nodes,
/// types].
void add_word_evidence(LinkColumns& columns, const Network& network, const Anchors& anchors,
                       const Matrix& is_member);

}  // namespace facetry
