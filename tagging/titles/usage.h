#pragma once

#include <absl/container/flat_hash_map.h>
#include <span>

#include "tagging/word_cache.h"

namespace facetry {

/// Statistics of how a category's sellers use words in their titles. They need no labels.
class Usage {
 public:
  using Codes = absl::flat_hash_map<Feature, std::uint16_t>;

  Usage() = default;
  Usage(std::span<const Line> titles, const WordFeatureCache& word_cache);
  explicit Usage(Codes table) : table_(std::move(table)) {}

  [[nodiscard]] const Codes& table() const { return table_; }

  /// Adds features for how often each word opens a title, ends a phrase, follows "for" or stands by the same
  /// neighbours.
  void add_token_features(const Line& title, const WordFeatureCache& word_cache,
                          TokenFeatures& token_features) const;

  /// Returns the runs of words that other titles name as what this product fits: `Jeep Cherokee` in "Jeep
  /// Cherokee fog light", if another title has "light for Jeep Cherokee". `head` is the product's last word.
  [[nodiscard]] std::vector<Segment> reworded(const Line& title, int head,
                                              const WordFeatureCache& word_cache) const;

 private:
  [[nodiscard]] int at(Feature key) const;

  Codes table_;
};

}  // namespace facetry
