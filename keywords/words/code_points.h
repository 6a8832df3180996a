#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace facetry {

struct CodePoints {
  std::u32string values;
  std::vector<std::uint32_t> offsets;  ///< The byte offset of each code point, then the text's size.
};

/// Decodes UTF-8. A malformed byte becomes U+FFFD.
CodePoints decode(std::string_view text);

/// Returns the text without case, compatibility forms, apostrophes or accents on Latin letters.
std::string fold(std::string_view text);

/// Returns the text without case, compatibility forms or apostrophes.
std::string fold_keeping_accents(std::string_view text);

/// Returns the fewest insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
int edit_distance(std::string_view a, std::string_view b);

constexpr bool is_ascii_digit(char c) { return c >= '0' && c <= '9'; }

}  // namespace facetry
