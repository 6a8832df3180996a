#pragma once

#include <optional>
#include <string_view>

namespace facetry {

struct Unit {
  std::string_view symbol;    ///< The one spelling that stands for all.
  std::string_view quantity;  ///< What it measures, as the name of an attribute type.
  double factor = 1;          ///< The number of base units in this unit: 1000 for `kg`.
  std::string_view base;      ///< The symbol of the unit in which amounts are compared: `g` for `kg`.
};

/// Returns the unit that a folded word means when it follows a number.
std::optional<Unit> find_unit(std::string_view word);

}  // namespace facetry
