#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>
#include <span>
#include <string>

#include "tagging/word_book.h"

namespace facetry::tagging {

/// One way to write a value.
struct KnownPhrase {
  std::string text;
  std::string value;  ///< Canonical.
  int label = 0;      ///< kOutside if it is rejected for every type.
  float score = 1;    ///< Below 1 for what discovery proposes, and 0 for what people have rejected.
};

/// Finds known phrases in text, however they are spelt. The phrases must outlive it.
class Dictionary {
 public:
  /// With only the phrases that are `chosen`, if that is given.
  Dictionary(std::span<const KnownPhrase> phrases, WordBook& book, const std::vector<bool>& chosen = {});

  /// Every occurrence of a value, once for each of its labels, with its score as the chance.
  [[nodiscard]] std::vector<Segment> matches(const Line& line, const WordBook& book) const;

  /// Where the `matches` lie, and which types have each word in their values.
  void add_clues(const Line& line, std::span<const Segment> matches, const WordBook& book,
                 Clues& clues) const;

  /// The phrase that a segment spells, or the same quantity in other words. Null if there is none.
  [[nodiscard]] const KnownPhrase* find(const Line& line, const Segment& segment, const WordBook& book) const;

 private:
  struct WordUse {
    int label = 0;
    int count = 0;
    bool opens = false;
    bool closes = false;
  };

  using Phrases = absl::InlinedVector<const KnownPhrase*, 1>;

  void add(const KnownPhrase& phrase, const Line& line, const WordBook& book);

  absl::flat_hash_map<Feature, Phrases> phrases_;  ///< Empty for what only starts a phrase.
  absl::flat_hash_map<Feature, const KnownPhrase*> quantities_;
  absl::flat_hash_map<Feature, absl::InlinedVector<WordUse, 2>> words_;
};

}  // namespace facetry::tagging
