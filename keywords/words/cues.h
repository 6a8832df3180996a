#pragma once

#include <cstdint>
#include <string_view>

#include "keywords/words/languages.h"

namespace facetry {

enum class Function : std::uint8_t {
  content,
  particle,   ///< A stop word that can still start or end a value: `A-line`, `built in`, `no frost`.
  connector,  ///< A stop word that cannot: `and`, `with`.
};

/// Tells content words from stop words. Here and in `cue_of`, the word must come from `fold_keeping_accents`.
Function function_of(std::string_view word, Languages languages);

/// How a word links a product to what follows.
enum class Cue : std::uint8_t {
  none,
  fit,    ///< `for`, `fits`, `compatible`: what follows is another thing, or whom it is for.
  extra,  ///< `with`, `includes`.
};

Cue cue_of(std::string_view word, Languages languages);

/// Returns the cue that applies after a word, given the cue that applied before it. `compatible with` counts
/// as one cue.
constexpr Cue cue_after(Cue holding, Cue previous_word, Cue word) {
  if (word == Cue::none) return holding;
  return previous_word == Cue::fit ? Cue::fit : word;
}

/// Whether an attribute type of this name holds the product's own maker.
bool is_brand_type(std::string_view name);

/// Whether a word starts with a currency sign.
bool is_price(std::string_view word);

}  // namespace facetry
