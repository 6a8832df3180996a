#pragma once

#include <span>
#include <string>
#include <vector>

#include "tagging/word_book.h"

namespace facetry::offers {

/// The few words of a title that tell a product from its siblings, however alike the rest is.
struct Specifics {
  struct Amount {
    std::string unit;  ///< A base unit, or what is counted.
    double size = 0;
  };

  /// The `7` of "iPhone 7", and the word before it.
  struct Number {
    tagging::Feature name = 0;
    std::string text;
  };

  std::vector<Amount> amounts;
  std::vector<Number> numbers;
  std::string digits;          ///< All its words that have any, joined.
  unsigned editions = 0;       ///< A bit for each of `plus`, `pro`, `mini` and so on that follows a name.
  unsigned edition_words = 0;  ///< The same, wherever they stand.
  unsigned sides = 0;          ///< Two bits for each pair such as `left` and `right`.
};

/// `types` are the built-in ones, by token.
Specifics specifics_of(const tagging::Line& title, std::span<const int> types, const tagging::WordBook& book);

enum class Clash {
  none,
  measure,  ///< Sellers may measure one product so differently.
  size,     ///< They are two products, unless they share a model number.
  identity,
};

/// The worst.
Clash clash_of(const Specifics& a, const Specifics& b);

}  // namespace facetry::offers
