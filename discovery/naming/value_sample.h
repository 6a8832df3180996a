#pragma once

#include <span>
#include <string>
#include <vector>

#include "facetry/findings.h"
#include "keywords/words/vocabulary.h"
#include "vectors/pretrained.h"

namespace facetry {

/// The members of a proposed type, or the values of a known one, as words.
struct ValueSample {
  const Vocabulary& vocabulary;
  std::vector<std::span<const WordId>> values;

  /// The weight of one value in a vote.
  [[nodiscard]] float share() const { return 1 / static_cast<float>(values.size()); }

  /// The mean direction of the words that are neither numbers nor units: zero if there are none.
  [[nodiscard]] Vector direction(const PretrainedVectors& pretrained) const;
};

/// Puts the word's first letter in upper case, if that letter is ASCII.
std::string capitalised(std::string word);

}  // namespace facetry
