#include "tagging/training/evidence.h"

#include <algorithm>

namespace facetry {

std::vector<Segment> longest_matches(std::span<const Segment> matches) {
  std::vector<Segment> by_length(matches.begin(), matches.end());
  for (Segment& match : by_length) match.probability += static_cast<float>(match.end - match.start);
  const std::vector<Segment> places = without_overlaps(std::move(by_length));
  std::vector<Segment> longest;
  for (const Segment& place : places) {
    std::ranges::copy_if(matches, std::back_inserter(longest), [&](const Segment& match) {
      return match.start == place.start && match.end == place.end;
    });
  }
  return longest;
}

Factors evidence_of_matches(const Line& line, std::span<const Segment> matches, int labels) {
  constexpr float kFirstOfItsType = 0.7F;
  constexpr float kSecondOfItsType = 0.3F;
  constexpr float kMistaken = 0.03F;
  constexpr float kLonger = 0.1F;  // A match may be part of a value that is not known.
  Factors evidence(line.size(), labels);
  auto unmatched = evidence.values.middleCols(labels, labels);
  unmatched.rightCols(labels - 1).setConstant(kFirstOfItsType);
  for (const Segment& match : matches) unmatched.col(match.label).setConstant(kSecondOfItsType);
  for (const Segment& match : matches) {
    evidence.inside(match.start) = kMistaken;
    for (int t = match.start + 1; t < match.end; ++t) evidence.first(t) = kMistaken;
    evidence.carry[match.start] = kLonger;
    if (match.end < line.size()) evidence.carry[match.end] = kLonger;
  }
  for (const Segment& match : matches) {
    const auto is_rival = [&](const Segment& other) {
      return other.start == match.start && other.label != match.label;
    };
    const auto is_second = [&](const Segment& other) {
      return other.start != match.start && other.label == match.label;
    };
    const bool is_unlikely_sense =
        std::ranges::any_of(matches, is_rival) && std::ranges::any_of(matches, is_second);
    evidence.inside(match.start)[match.label] = match.probability * (is_unlikely_sense ? kMistaken : 1);
    evidence.first(match.start)[match.label] = 1;
  }
  return evidence;
}

Factors evidence_of_labels(const Line& line, std::span<const Segment> mentions,
                           const std::vector<bool>& was_left_out) {
  const int labels = static_cast<int>(was_left_out.size());
  Factors evidence(line.size(), labels);
  for (int label = kOutside + 1; label < labels; ++label)
    evidence.values.col(label).setConstant(was_left_out[label] ? 0.1F : 0);
  for (const Segment& mention : mentions) evidence.require(mention);
  return evidence;
}

}  // namespace facetry
