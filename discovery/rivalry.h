#pragma once

#include <array>
#include <cstdint>

#include "discovery/feature_table.h"
#include "discovery/network.h"

namespace facetry {

/// Where another mention stands, seen from an occurrence.
enum Placement : std::uint8_t { containing, contained, crossing, just_before, just_after, elsewhere };

inline constexpr std::array kPlacementNames{"containing",  "contained",  "crossing",
                                            "just_before", "just_after", "elsewhere"};

using Surroundings = std::array<Matrix, kPlacementNames.size()>;

/// For each placement, [nodes, columns]: the greatest of `strengths` [nodes, columns] among the mentions so
/// placed, as a mean over the node's occurrences.
Surroundings strongest_around(const Network& network, const Matrix& strengths);

/// Overlapping spans compete for each occurrence, as a semi-Markov model whose segments have the odds of
/// `logits`. Returns the share of its occurrences that each node wins.
Vector shares_won(const Network& network, const Vector& logits);

/// How each node fares against the mentions around it, given each one's logit of being a value.
FeatureTable rivalry_features(const Network& network, const Vector& logits);

}  // namespace facetry
