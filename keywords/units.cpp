#include "keywords/units.h"

#include <absl/container/flat_hash_map.h>
#include <vector>

namespace facetry {
namespace {

using UnitTable = absl::flat_hash_map<std::string_view, Unit>;

UnitTable make_unit_table() {
  struct Row {
    std::string_view quantity;
    std::vector<std::string_view> spellings;  // The symbol first. Plurals in -s are found too.
  };
  const std::vector<Row> rows{
      {"Length", {"mm", "millimeter", "millimetre"}},
      {"Length", {"cm", "centimeter", "centimetre"}},
      {"Length", {"m", "meter", "metre"}},
      {"Length", {"inch", "inches", "in", "\"", "”", "′′", "''", "’’", "zoll"}},
      {"Length", {"ft", "foot", "feet", "'", "’", "′"}},
      {"Length", {"yd", "yard"}},
      {"Weight", {"mcg", "μg", "microgram"}},
      {"Weight", {"mg", "milligram"}},
      {"Weight", {"g", "gr", "gm", "gram", "gramm", "gramme"}},
      {"Weight", {"kg", "kilo", "kilogram"}},
      {"Weight", {"oz", "ounce"}},
      {"Weight", {"lb", "pound"}},
      {"Volume", {"ml", "milliliter", "millilitre"}},
      {"Volume", {"l", "ltr", "liter", "litre"}},
      {"Volume", {"fl", "fluid"}},
      {"Volume", {"qt", "quart"}},
      {"Volume", {"gal", "gallon"}},
      {"Count", {"count", "ct", "cnt"}},
      {"Count", {"pcs", "pc", "piece"}},
      {"Pack size", {"pack", "pk"}},
      {"Storage capacity", {"mb", "megabyte"}},
      {"Storage capacity", {"gb", "gigabyte"}},
      {"Storage capacity", {"tb", "terabyte"}},
      {"Resolution", {"mp", "megapixel"}},
      {"Resolution", {"dpi"}},
      {"Frequency", {"hz", "hertz"}},
      {"Frequency", {"mhz", "megahertz"}},
      {"Frequency", {"ghz", "gigahertz"}},
      {"Voltage", {"v", "volt"}},
      {"Power", {"w", "watt"}},
      {"Power", {"kw", "kilowatt"}},
      {"Power", {"hp", "horsepower"}},
      {"Current", {"amp", "ampere"}},
      {"Battery capacity", {"mah"}},
      {"Battery capacity", {"ah"}},
      {"Speed", {"mph"}},
      {"Speed", {"kph", "kmh"}},
      {"Speed", {"rpm"}},
      {"Torque", {"nm"}},
      {"Brightness", {"lm", "lumen"}},
      {"Noise level", {"db", "decibel"}},
      {"Pressure", {"psi"}},
      {"Duration", {"min", "minute"}},
      {"Duration", {"hr", "hour"}},
      {"Duration", {"day"}},
      {"Age", {"month", "mo"}},
      {"Age", {"year", "yr"}},
  };
  UnitTable table;
  for (const Row& row : rows) {
    for (const std::string_view spelling : row.spellings) table[spelling] = {row.spellings[0], row.quantity};
  }
  return table;
}

}  // namespace

std::optional<Unit> find_unit(std::string_view word) {
  static const UnitTable table = make_unit_table();
  auto found = table.find(word);
  // `ms` and `ws` are not metres and watts.
  if (found == table.end() && word.size() > 2 && word.ends_with('s')) {
    found = table.find(word.substr(0, word.size() - 1));
  }
  return found == table.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace facetry
