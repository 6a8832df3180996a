#include "keywords/words/cues.h"

#include <unicode/uchar.h>

#include "base/text.h"
#include "keywords/words/code_points.h"

namespace facetry {

Function function_of(std::string_view word, Languages languages) {
  if (word == "&" || word == "+" || languages.lists(WordList::connectors, word)) return Function::connector;
  return languages.lists(WordList::particles, word) ? Function::particle : Function::content;
}

Cue cue_of(std::string_view word, Languages languages) {
  if (languages.lists(WordList::fit_cues, word)) return Cue::fit;
  return languages.lists(WordList::extra_cues, word) ? Cue::extra : Cue::none;
}

bool is_brand_type(std::string_view name) {
  return Languages::all().lists(WordList::brand_types, column_key(name));
}

bool is_price(std::string_view word) {
  if (word.empty() || static_cast<unsigned char>(word[0]) <= 0x7F) return word.starts_with('$');
  return u_charType(static_cast<UChar32>(decode(word).values[0])) == U_CURRENCY_SYMBOL;
}

}  // namespace facetry
