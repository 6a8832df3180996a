#include "tagging/titles/title_types.h"

#include <map>

#include "base/enums.h"
#include "base/text.h"
#include "keywords/words/cues.h"
#include "keywords/words/languages.h"

namespace facetry {
namespace {

std::map<std::string, TitleType> read_type_aliases() {
  std::map<std::string, TitleType> aliases;
  for (const std::string_view entry : Languages::all().entries(WordList::type_aliases)) {
    const std::vector<std::string> names = split(entry, ' ');
    aliases.emplace(names.at(0), enum_named<TitleType>(kTitleTypeNames, names.at(1)).value());
  }
  return aliases;
}

}  // namespace

bool is_accessory_noun(std::string_view product) {
  const std::string_view head = product.substr(product.find_last_of(" -") + 1);
  return Languages::all().lists(WordList::accessories, head);
}

bool is_device(std::string_view noun) { return Languages::all().lists(WordList::devices, noun); }

std::optional<TitleType> alias_of(std::string_view attribute_type) {
  static const std::map<std::string, TitleType> aliases = read_type_aliases();
  if (is_brand_type(attribute_type)) return TitleType::brand;
  const auto found = aliases.find(column_key(attribute_type));
  return found == aliases.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace facetry
