#pragma once

#include <cstdint>

#include "catalog/category.h"
#include "catalog/findings.h"
#include "discovery/link_model.h"
#include "discovery/network.h"

namespace facetry {

/// Gives each proposed type the tree of its best members.
void add_member_trees(Findings& findings, const Network& network, const Scorer& same_type);

/// Each type's commonest known values and best proposals, placed by the GCN's inputs and by what it has
/// `learnt` [nodes, hidden]. Empty if it has learnt nothing.
std::vector<MapPoint> map_values(const Category& category, const Findings& findings, const Network& network,
                                 const Matrix& learnt, std::uint64_t seed);

}  // namespace facetry
