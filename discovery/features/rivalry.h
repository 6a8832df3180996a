#pragma once

#include <array>
#include <cstdint>

#include "discovery/features/candidate_graph.h"
#include "discovery/features/feature_table.h"

namespace facetry {

/// Where another mention stands relative to an occurrence.
enum class Placement : std::uint8_t { containing, contained, crossing, just_before, just_after, elsewhere };

inline constexpr std::array kPlacementNames{"containing",  "contained",  "crossing",
                                            "just_before", "just_after", "elsewhere"};

/// A matrix for each Placement, in the order of the enumerators.
using Surroundings = std::array<Matrix, kPlacementNames.size()>;

/// Returns [nodes, columns] for each placement: the greatest of `strengths` [nodes, columns] among the
/// mentions so placed, averaged over the node's occurrences.
Surroundings strongest_around(const CandidateGraph& graph, const Matrix& strengths);

/// Overlapping spans compete for each occurrence, as a semi-Markov model whose segments have the odds of
/// `logits`. Returns the share of its occurrences that each node wins.
Vector shares_won(const CandidateGraph& graph, const Vector& logits);

/// Describes how each node fares against the mentions around it, given each node's logit of being a value.
FeatureTable rivalry_features(const CandidateGraph& graph, const Vector& logits);

}  // namespace facetry
