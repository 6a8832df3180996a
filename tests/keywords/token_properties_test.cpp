#include "keywords/words/tokens.h"
#include "tests/support/properties.h"

namespace facetry {
namespace {

RC_GTEST_PROP(TokenOffsets, CoverEveryLetterAndDigitOnceAndMoveWithTheText, ()) {
  const std::string text = *awkward_text();
  const std::vector<Token> tokens = tokenize(text);
  std::vector<int> uses(text.size());
  for (const Token& token : tokens) {
    RC_ASSERT(token.begin < token.end);
    for (std::size_t i = token.begin; i < token.end; ++i) ++uses.at(i);
  }
  for (std::size_t i = 0; i < text.size(); ++i) {
    RC_ASSERT(uses[i] <= 1);
    if (std::isalnum(static_cast<unsigned char>(text[i])) != 0) RC_ASSERT(uses[i] == 1);
  }

  const std::string prefix = "🔥\n";
  const std::vector<Token> moved = tokenize(prefix + text);
  RC_ASSERT(moved.size() == tokens.size());
  for (std::size_t i = 0; i < tokens.size(); ++i) RC_ASSERT(moved[i].in(prefix + text) == tokens[i].in(text));
}

}  // namespace
}  // namespace facetry
