#pragma once

#include <span>

#include "catalog/interactions.h"
#include "offers/product.h"

namespace facetry::offers {

/// The word rules come first. They teach a classifier of the other titles, which the customers then correct,
/// and teach again.
std::vector<Verdict> judge_audiences(std::span<const Product> products, std::span<const Customer> customers);

}  // namespace facetry::offers
