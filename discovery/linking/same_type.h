#pragma once

#include <span>

#include "discovery/features/candidate_graph.h"
#include "discovery/features/feature_table.h"
#include "discovery/linking/link_model.h"

namespace facetry {

/// Evidence that two nodes are values of one type, the same whichever comes first. Row `i * to.size() + j`
/// is the pair of `from[i]` and `to[j]`.
FeatureTable same_type_features(const CandidateGraph& graph, std::span<const int> from,
                                std::span<const int> to);

/// Returns [from, to]: the probability that two nodes are of one type, given that both are values.
Matrix same_type_probabilities(const CandidateGraph& graph, const Scorer& scorer, std::span<const int> from,
                               std::span<const int> to);

/// Returns `same_type_probabilities` between all pairs of `nodes`, in half the time by symmetry.
Matrix same_type_probabilities(const CandidateGraph& graph, const Scorer& scorer, std::span<const int> nodes);

/// Returns [from, to]: the larger of `shares(i, j)` and `shares(j, i)`.
Matrix either_way(const SparseMatrix& shares, std::span<const int> from, std::span<const int> to);

}  // namespace facetry
