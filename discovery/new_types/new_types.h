#pragma once

#include <cstdint>
#include <vector>

#include "discovery/features/candidate_graph.h"
#include "discovery/linking/link_model.h"
#include "discovery/new_types/branches.h"
#include "discovery/new_types/growth.h"
#include "discovery/new_types/kinship.h"

namespace facetry {

/// Cuts the tree where the branches look most like whole types: the best, then the best apart from it, and so
/// on. A branch that is probably of an earlier one's type joins it.
std::vector<Cluster> choose_branches(const Branches& branches, const CandidateGraph& graph,
                                     const LinkModel& model);

/// Replaces the clusters' members, giving each node to its likeliest cluster, and splits them by measure.
std::vector<Cluster> settle_members(std::vector<Cluster> clusters, const LinkEvidence& evidence,
                                    const CandidateGraph& graph, const LinkModel& model);

/// Clusters the nodes that look like whole values but belong to no known type. `known_probabilities` is
/// [nodes, known types]. The most promising come first.
std::vector<Cluster> find_new_types(const CandidateGraph& graph, const Matrix& known_probabilities,
                                    const LinkModel& model, std::uint64_t seed);

}  // namespace facetry
