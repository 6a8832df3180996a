#pragma once

#include <string>
#include <string_view>

namespace facetry {

/// Returns whether `word` ends as an English participle does, in "ed" or "ing".
inline bool has_participle_ending(std::string_view word) {
  return word.ends_with("ed") || word.ends_with("ing");
}

/// Returns the pattern of a folded word: each run of a-z becomes `a`, each run of digits becomes `0`, and any
/// other repeated byte stands once. For example, `xr--250s` gives `a-0a`.
inline std::string letter_digit_shape(std::string_view word) {
  std::string shape;
  for (char sign : word) {
    if (sign >= 'a' && sign <= 'z') sign = 'a';
    if (sign >= '0' && sign <= '9') sign = '0';
    if (!shape.ends_with(sign)) shape += sign;
  }
  return shape;
}

}  // namespace facetry
