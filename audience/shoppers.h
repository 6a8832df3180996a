#pragma once

#include <span>

#include "base/matrix.h"
#include "io/feed/interactions.h"

namespace facetry {

/// [products, audiences]: the log-likelihood of each product's customers, given its audience. `priors` has
/// the same shape.
///
/// Each customer is of one of a few kinds, each kind favours some audiences, and all kinds buy neutral
/// products alike. Belief propagation judges a product by what its customers' other products say of them, and
/// EM learns the kinds.
Matrix evidence_of_customers(std::span<const Customer> customers, const Matrix& priors);

}  // namespace facetry
