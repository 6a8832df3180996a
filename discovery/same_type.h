#pragma once

#include <span>

#include "discovery/feature_table.h"
#include "discovery/link_model.h"
#include "discovery/network.h"

namespace facetry {

/// Evidence that two nodes are values of one type, the same whichever comes first. Row `i * to.size() + j`
/// is the pair of `from[i]` and `to[j]`.
FeatureTable same_type_features(const Network& network, std::span<const int> from, std::span<const int> to);

/// [from, to]: the chance that two nodes are of one type, if both are values.
Matrix same_type_chances(const Network& network, const Scorer& scorer, std::span<const int> from,
                         std::span<const int> to);

/// [from, to]: the larger of `shares(i, j)` and `shares(j, i)`.
Matrix either_way(const SparseMatrix& shares, std::span<const int> from, std::span<const int> to);

/// The same among `nodes`, in half the time.
Matrix same_type_chances(const Network& network, const Scorer& scorer, std::span<const int> nodes);

}  // namespace facetry
