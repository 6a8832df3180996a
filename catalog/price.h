#pragma once

#include <optional>
#include <string_view>

namespace facetry {

/// The amount in a price as shops write it: `12.99`, `$1,299.00`, `1.299,00 €`, `15 USD`. A mark before
/// exactly three digits groups thousands. Nothing unless there is just one, without a sign.
std::optional<double> parse_price(std::string_view text);

}  // namespace facetry
