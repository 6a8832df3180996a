#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "catalog/table.h"

namespace facetry {

/// The amount in a price as shops write it: `12.99`, `$1,299.00`, `1.299,00 €`, `15 USD`. A mark before
/// exactly three digits groups thousands. Nothing unless there is just one, without a sign.
std::optional<double> parse_price(std::string_view text);

/// A number with a decimal point, written so that `parse_price` gives it back: 19.995 is `19.9950`. Other
/// text stays as it is.
std::string number_as_price(std::string_view number);

/// A cell's text for `parse_price`. A number that the file types as one stays that number.
std::string price_in(const Row& row, std::optional<Column> column);

}  // namespace facetry
