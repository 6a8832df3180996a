#pragma once

#include <span>
#include <string>

#include "keywords/vocabulary.h"

namespace facetry {

/// The same text for every way to write one quantity: `1.77 m` and `177 cm`, `1:10` and `1/10`, `1/2 in` and
/// `0.5 in`, `2 pack` and `pack of 2`. Empty if no word is a number.
std::string quantity_key(std::span<const Word* const> words);

/// 2 `kg` are 2000 `g`.
std::pair<double, std::string_view> in_base_unit(double amount, const Unit& unit);

}  // namespace facetry
