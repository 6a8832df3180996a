#pragma once

#include <span>
#include <vector>

#include "discovery/new_types/growth.h"

namespace facetry {

/// Each cluster is paired with each known type and each earlier cluster. Here `nodes` holds the clusters'
/// numbers, and in `types` the clusters follow the known types. Returns the evidence that a pair is one type.
LinkEvidence kinship_evidence(std::span<const Cluster> clusters, const CandidateGraph& graph,
                              const Matrix& known_probabilities, const LinkModel& model);

/// Joins each cluster to the earlier one that it probably repeats. One that repeats a known type is dropped,
/// as link prediction has scored its members for the known types already.
std::vector<Cluster> join_kin(std::vector<Cluster> clusters, const CandidateGraph& graph,
                              const Matrix& known_probabilities, const LinkModel& model);

}  // namespace facetry
