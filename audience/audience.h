#pragma once

#include <span>

#include "audience/product.h"
#include "io/feed/interactions.h"

namespace facetry {

/// Estimates each product's audience. The word rules come first, and their results train a classifier of the
/// other titles. The customers then correct the classifier, which is trained again on the corrections.
std::vector<AudienceEstimate> judge_audiences(std::span<const Product> products,
                                              std::span<const Customer> customers);

}  // namespace facetry
