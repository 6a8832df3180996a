#pragma once

#include <span>

#include "tagging/word_cache.h"

// What is known of a line's tags before any training.
namespace facetry {

/// Returns the longest matches that do not overlap. A match with several labels is returned once for each.
std::vector<Segment> longest_matches(std::span<const Segment> matches);

/// Makes automatic labels from dictionary matches. A match of several types may be any of them, and is left
/// to its context. An unmatched token may be anything, but is seldom of a type that the line has already.
Factors evidence_of_matches(const Line& line, std::span<const Segment> matches, int labels);

/// Makes evidence from a person's labels. The other tokens are outside, or have a label that `was_left_out`
/// of the labelling.
Factors evidence_of_labels(const Line& line, std::span<const Segment> mentions,
                           const std::vector<bool>& was_left_out);

}  // namespace facetry
