#pragma once

#include <span>
#include <string>
#include <vector>

#include "tagging/word_cache.h"

namespace facetry {

/// The few words of a title that tell a product from its siblings, however alike the rest is.
struct Specifics {
  struct Amount {
    std::string unit;  ///< A base unit, or `#` and the noun that is counted.
    double size = 0;
  };

  /// The `7` of "iPhone 7", and the word before it.
  struct Number {
    Feature name = 0;
    std::string text;
  };

  std::vector<Amount> amounts;
  std::vector<Number> numbers;
  std::string digits;          ///< All the title's words that have digits, joined by spaces.
  unsigned editions = 0;       ///< A bit for each of `plus`, `pro`, `mini` and so on that follows a name.
  unsigned edition_words = 0;  ///< The same bits for those words anywhere in the title.
  unsigned sides = 0;          ///< Two bits for each pair such as `left` and `right`.
};

/// `types` holds the label of each token's built-in type.
Specifics specifics_of(const Line& title, std::span<const int> types, const WordFeatureCache& word_cache);

enum class Clash {
  none,
  measure,  ///< The measurements differ, as they may between two sellers of one product.
  size,     ///< The offers are two products, unless they share a model number.
  identity,
};

/// Returns the most serious way in which two titles contradict each other.
Clash clash_of(const Specifics& a, const Specifics& b);

}  // namespace facetry
