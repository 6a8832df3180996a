#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "keywords/vocabulary.h"

namespace facetry {

/// The form that `16 MP` and `20.1MP` share.
struct Pattern {
  std::string key;
  std::string text;  ///< `<number> MP`
};

/// Nothing for a phrase without a number, or for a bare number, which could be anything. A pattern's own text
/// has that pattern.
std::optional<Pattern> pattern_of(std::string_view phrase, Vocabulary& vocabulary);

}  // namespace facetry
