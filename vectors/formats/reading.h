#pragma once

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "keywords/words/code_points.h"
#include "vectors/pretrained.h"

// This file holds what the readers of the formats of pretrained vectors share.
namespace facetry {

struct WordVector {
  Vector values;
  /// The word's place in the model's list, commonest first, if it is listed whole.
  std::optional<int> rank;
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

/// Takes the first line off `text`, and returns it without its LF or CRLF.
inline std::string_view take_line(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

/// Finds folded words in a list that has case and accents. Of the spellings that fold alike, the first wins.
class FoldedRanks {
 public:
  void add(std::string_view spelling) { ranks_.try_emplace(fold(spelling), size_++); }

  [[nodiscard]] int size() const { return size_; }

  [[nodiscard]] std::optional<int> find(const std::string& folded) const {
    const auto entry = ranks_.find(folded);
    return entry == ranks_.end() ? std::nullopt : std::optional(entry->second);
  }

 private:
  absl::flat_hash_map<std::string, int> ranks_;
  int size_ = 0;
};

}  // namespace facetry
