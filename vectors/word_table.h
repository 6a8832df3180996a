#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "vectors/pretrained.h"

// What the readers of pretrained vectors share.
namespace facetry {

struct WordVector {
  Vector values;
  std::optional<int> rank;  ///< Its place in the model's list, commonest first, if it is listed whole.
};

/// Collects `embed(word)`, an optional WordVector, from a model that lists `listed` words.
template <typename Embed>
WordTable tabulate_words(std::span<const std::string> words, Eigen::Index dimensions, std::int64_t listed,
                         const Embed& embed) {
  // All later words are equally rare, so that a list of millions gives about the rarities of a short one.
  constexpr std::int64_t kCommonWords = 32'768;
  constexpr float kRarestListed = 0.8F;
  const auto common = static_cast<float>(std::min(listed, kCommonWords));
  WordTable table{Matrix::Zero(std::ssize(words), dimensions), Vector::Ones(std::ssize(words))};
  for (int i = 0; i < std::ssize(words); ++i) {
    const std::optional<WordVector> found = embed(words[i]);
    if (!found || !found->values.allFinite()) continue;
    table.vectors.row(i) = found->values;
    if (found->rank)
      table.rarity[i] = kRarestListed * std::min(static_cast<float>(*found->rank), common) / common;
  }
  return table;
}

}  // namespace facetry
