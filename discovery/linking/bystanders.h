#pragma once

#include "discovery/features/candidates.h"
#include "discovery/linking/link_columns.h"

namespace facetry {

/// Adds the evidence that a node only stands where the type's values do. Where those seldom share a title,
/// selling talk shows by sharing titles with several of them as freely as any phrase would. Words of praise
/// or condition are seldom brands, and "for Samsung" is no evidence of a phone case's brand.
void add_bystander_evidence(LinkEvidence& links, const Candidates& nodes, const TypeMembers& members);

}  // namespace facetry
