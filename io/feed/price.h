#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/table/table.h"

namespace facetry {

/// Parses a price as shops write it: `12.99`, `$1,299.00`, `1.299,00 €`, `15 USD`. A mark before exactly
/// three digits groups thousands. Returns nothing unless the text has exactly one amount, without a sign.
std::optional<double> parse_price(std::string_view text);

/// Rewrites a number with a decimal point so that `parse_price` gives it back: 19.995 becomes `19.9950`.
/// Other text stays as it is.
std::string number_as_price(std::string_view number);

/// Returns a cell's text for `parse_price`. A cell that the file types as a number keeps its value.
std::string price_in(const Row& row, std::optional<Column> column);

}  // namespace facetry
