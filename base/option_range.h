#pragma once

#include <fmt/core.h>

#include <cmath>
#include <optional>
#include <string_view>

#include "facetry/input.h"

namespace facetry {

/// Throws InputError if an option of the API is given and lies outside its range, or is NaN.
inline void check_range(std::string_view name, std::optional<double> value, double least, double most) {
  if (value && (std::isnan(*value) || *value < least || *value > most))
    throw InputError(fmt::format("`{}` is {:g}. Give a number from {} to {}.", name, *value, least, most));
}

}  // namespace facetry
