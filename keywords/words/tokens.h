#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace facetry {

/// What stands between a token and the one before it.
enum class TokenBoundary : std::uint8_t {
  edge,       ///< The start of a text, a line or a sentence.
  separator,  ///< A bracket, a bar, a spaced dash, an emoji.
  comma,
  space,
  hyphen,
  slash,
  unspaced,  ///< Nothing, as between Chinese words.
  glued,     ///< Nothing, as between `16` and `oz`. No phrase starts or ends here.
};

/// Whether this is a token boundary that no phrase may cross.
constexpr bool divides(TokenBoundary boundary) { return boundary <= TokenBoundary::comma; }

enum class Casing : std::uint8_t { none, lower, capitalised, upper };

struct Token {
  std::uint32_t begin = 0;  ///< The token is the bytes [begin, end) of its text.
  std::uint32_t end = 0;
  TokenBoundary boundary = TokenBoundary::edge;
  Casing casing = Casing::none;

  [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// Splits UTF-8 text into words and numbers. Punctuation that changes a value's meaning stays in its
/// token: `1:10`, `1,000`, `#10`, `A+++`, `-1.50`, `2.7"`, `Men's`.
std::vector<Token> tokenize(std::string_view text);

}  // namespace facetry
