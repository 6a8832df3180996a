#pragma once

#include <span>
#include <string>

#include "keywords/words/vocabulary.h"

namespace facetry {

/// Returns a key that is the same for every way to write one quantity: `1.77 m` and `177 cm`, `1:10` and
/// `1/10`, `1/2 in` and `0.5 in`, `2 pack` and `pack of 2`. The key is empty if no word is a number.
std::string quantity_key(std::span<const Word* const> words);

/// Converts an amount to its base unit: 2 `kg` become 2000 `g`.
std::pair<double, std::string_view> in_base_unit(double amount, const Unit& unit);

}  // namespace facetry
