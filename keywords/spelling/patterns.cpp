#include "keywords/spelling/patterns.h"

#include <re2/re2.h>

namespace facetry {

std::optional<Pattern> pattern_of(std::string_view phrase, Vocabulary& vocabulary) {
  static const RE2 number(R"(<number>|\.?\d+(?:[.,]\d+)*)");
  std::string text(phrase);
  std::string typical(phrase);
  if (RE2::GlobalReplace(&text, number, "<number>") == 0 || text == "<number>") return std::nullopt;
  RE2::GlobalReplace(&typical, number, "2");
  return Pattern{vocabulary.key_of(typical), text};
}

}  // namespace facetry
