#pragma once

#include <absl/container/flat_hash_map.h>
#include <span>

#include "tagging/word_book.h"

namespace facetry::tagging {

/// How a category's sellers use words in their titles. It needs no labels.
class Usage {
 public:
  using Table = absl::flat_hash_map<Feature, std::uint16_t>;

  Usage() = default;
  Usage(std::span<const Line> titles, const WordBook& book);
  explicit Usage(Table table) : table_(std::move(table)) {}

  [[nodiscard]] const Table& table() const { return table_; }

  /// How often each word opens a title, ends a phrase, follows "for" or keeps to its neighbours.
  void add_clues(const Line& title, const WordBook& book, Clues& clues) const;

  /// The runs of words whose rewording is found in the titles: `Jeep Cherokee` in "Jeep Cherokee fog light",
  /// if one has "light for Jeep Cherokee". `head` is the product's last word.
  [[nodiscard]] std::vector<Segment> reworded(const Line& title, int head, const WordBook& book) const;

 private:
  [[nodiscard]] int at(Feature key) const;

  Table table_;
};

}  // namespace facetry::tagging
