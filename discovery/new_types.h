#pragma once

#include <cstdint>
#include <vector>

#include "discovery/branches.h"
#include "discovery/growth.h"
#include "discovery/link_model.h"
#include "discovery/network.h"

namespace facetry {

/// Cuts the tree where the branches look most like whole types: the best, then the best apart from it, and so
/// on. A branch that is probably of an earlier one's type joins it.
std::vector<Cluster> choose_branches(const Branches& branches, const Network& network,
                                     const LinkModel& model);

/// Gives each node to its likeliest cluster, in place of the clusters' own members.
void settle_members(std::vector<Cluster>& clusters, const LinkEvidence& evidence, const Network& network,
                    const LinkModel& model);

/// Clusters the nodes that look like whole values but belong to no known type. `known_chances` is
/// [nodes, known types]. The most promising come first.
std::vector<Cluster> find_new_types(const Network& network, const Matrix& known_chances,
                                    const LinkModel& model, std::uint64_t seed);

}  // namespace facetry
