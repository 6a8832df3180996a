#pragma once

#include <span>
#include <string>
#include <vector>

#include "catalog/findings.h"
#include "keywords/vocabulary.h"
#include "vectors/pretrained.h"

namespace facetry {

/// The members of a proposed type, or the values of a known one, as words.
struct ValueSample {
  const Vocabulary& vocabulary;
  std::vector<std::span<const WordId>> values;

  /// What one value counts for in a vote.
  [[nodiscard]] float share() const { return 1 / static_cast<float>(values.size()); }

  /// The mean direction of the words that are neither numbers nor units: zero if there are none.
  [[nodiscard]] Vector direction(const PretrainedVectors& pretrained) const;
};

/// The word as the start of a name.
std::string capitalised(std::string word);

}  // namespace facetry
