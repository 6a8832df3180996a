#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "keywords/words/vocabulary.h"

namespace facetry {

/// The form that `16 MP` and `20.1MP` share.
struct Pattern {
  std::string key;
  std::string text;  ///< The form as people see it: `<number> MP`.
};

/// Returns a phrase's pattern. A phrase without a number has none, nor has a bare number, which could be
/// anything. A pattern's own text gives that pattern again.
std::optional<Pattern> pattern_of(std::string_view phrase, Vocabulary& vocabulary);

}  // namespace facetry
