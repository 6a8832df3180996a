#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>
#include <span>
#include <string>

#include "tagging/word_cache.h"

namespace facetry {

/// One way to write a value.
struct KnownPhrase {
  std::string text;
  std::string value;  ///< The value as the taxonomy spells it.
  int label = 0;      ///< The label is kOutside if the phrase is rejected for every type.
  /// The score is below 1 for what discovery proposes, and 0 for what people have rejected.
  float score = 1;
};

/// Finds known phrases in text, however they are spelt. The phrases must outlive the dictionary.
class Dictionary {
 public:
  /// If `chosen` is not empty, only the phrases that it marks are added.
  Dictionary(std::span<const KnownPhrase> phrases, WordFeatureCache& word_cache,
             const std::vector<bool>& chosen = {});

  /// Returns every occurrence of a value, once for each of its labels, with its score as the probability.
  [[nodiscard]] std::vector<Segment> matches(const Line& line, const WordFeatureCache& word_cache) const;

  /// Adds features that say where the `matches` lie, and which types have each word in their values.
  void add_token_features(const Line& line, std::span<const Segment> matches,
                          const WordFeatureCache& word_cache, TokenFeatures& token_features) const;

  /// Returns the phrase that a segment spells, or one that is the same quantity in other words, or null.
  [[nodiscard]] const KnownPhrase* find(const Line& line, const Segment& segment,
                                        const WordFeatureCache& word_cache) const;

 private:
  struct WordUse {
    int label = 0;
    int count = 0;
    bool opens = false;
    bool closes = false;
  };

  using Homographs = absl::InlinedVector<const KnownPhrase*, 1>;

  void add(const KnownPhrase& phrase, const Line& line, const WordFeatureCache& word_cache);

  /// The phrases by their hash. Each prefix of a phrase has an entry too, which may be empty.
  absl::flat_hash_map<Feature, Homographs> phrases_;
  absl::flat_hash_map<Feature, const KnownPhrase*> quantities_;
  absl::flat_hash_map<Feature, absl::InlinedVector<WordUse, 2>> words_;
};

}  // namespace facetry
