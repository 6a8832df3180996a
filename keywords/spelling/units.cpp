#include "keywords/spelling/units.h"

#include <absl/container/flat_hash_map.h>

#include <string>
#include <vector>

#include "base/text.h"
#include "keywords/words/languages.h"

namespace facetry {
namespace {

using UnitTable = absl::flat_hash_map<std::string, Unit>;

UnitTable make_unit_table() {
  struct UnitDefinition {
    std::string_view quantity;
    std::vector<std::string_view> spellings;  // The symbol, then other abbreviations and signs.
    double factor = 1;
    std::optional<std::string_view> base = std::nullopt;  // A unit without a base is its own.
  };
  // Only exact conversions are listed, because sellers round `1 inch` to `25 mm` and disagree on the
  // gigabytes in a terabyte.
  const std::vector<UnitDefinition> definitions{
      {"Length", {"mm"}, 1e-3, "m"},
      {"Length", {"cm"}, 1e-2, "m"},
      {"Length", {"m"}},
      {"Length", {"inch", "in", "\"", "”", "′′", "''", "’’"}},
      {"Length", {"ft", "'", "’", "′"}, 12, "inch"},
      {"Length", {"yd"}, 36, "inch"},
      {"Weight", {"mcg", "μg"}, 1e-6, "g"},
      {"Weight", {"mg"}, 1e-3, "g"},
      {"Weight", {"g", "gr", "gm"}},
      {"Weight", {"kg"}, 1e3, "g"},
      {"Weight", {"oz"}},
      {"Weight", {"lb"}, 16, "oz"},
      {"Volume", {"ml"}, 1e-3, "l"},
      {"Volume", {"l", "ltr"}},
      {"Volume", {"fl"}},
      {"Volume", {"qt"}},
      {"Volume", {"gal"}},
      {"Count", {"count", "ct", "cnt"}},
      {"Count", {"pcs", "pc"}, 1, "count"},
      {"Pack size", {"pack", "pk"}},
      {"Storage capacity", {"mb"}},
      {"Storage capacity", {"gb"}},
      {"Storage capacity", {"tb"}},
      {"Resolution", {"mp"}},
      {"Resolution", {"dpi"}},
      {"Frequency", {"hz"}},
      {"Frequency", {"mhz"}, 1e6, "hz"},
      {"Frequency", {"ghz"}, 1e9, "hz"},
      {"Voltage", {"v"}},
      {"Power", {"w"}},
      {"Power", {"kw"}, 1e3, "w"},
      {"Power", {"hp"}},
      {"Current", {"amp"}},
      {"Battery capacity", {"mah"}, 1e-3, "ah"},
      {"Battery capacity", {"ah"}},
      {"Speed", {"mph"}},
      {"Speed", {"kph", "kmh"}},
      {"Speed", {"rpm"}},
      {"Torque", {"nm"}},
      {"Brightness", {"lm"}},
      {"Noise level", {"db"}},
      {"Pressure", {"psi"}},
      {"Duration", {"min"}},
      {"Duration", {"hr"}, 60, "min"},
      {"Duration", {"day"}},
      {"Age", {"month", "mo"}},
      {"Age", {"year", "yr"}, 12, "month"},
  };
  UnitTable table;
  for (const auto& [quantity, spellings, factor, base] : definitions) {
    const std::string_view symbol = spellings.front();
    const Unit unit{symbol, quantity, factor, base.value_or(symbol)};
    for (const std::string_view spelling : spellings) table.emplace(spelling, unit);
  }
  for (const std::string_view entry : Languages::all().entries(WordList::unit_names)) {
    const std::vector<std::string> names = split(entry, ' ');
    const Unit unit = table.at(names.front());
    for (const std::string& name : names) table.emplace(name, unit);
  }
  return table;
}

}  // namespace

std::optional<Unit> find_unit(std::string_view word) {
  static const UnitTable table = make_unit_table();
  auto found = table.find(std::string(word));
  // Plurals in -s are found too, but `ms` and `ws` are not metres and watts.
  if (found == table.end() && word.size() > 2 && word.ends_with('s')) {
    found = table.find(std::string(word.substr(0, word.size() - 1)));
  }
  return found == table.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace facetry
