#pragma once

#include <span>

#include "audience/product.h"
#include "facetry/tagging.h"
#include "io/feed/interactions.h"

namespace facetry {

/// How many of a customer's products have each audience.
struct Interest {
  std::array<int, kAudienceNames.size()> counts{};

  /// The number of products that are not neutral.
  [[nodiscard]] int decided() const;

  /// Returns the audience that has more than this share of the products that are not neutral, or else
  /// neutral.
  [[nodiscard]] Audience shops_for(float threshold) const;
};

Interest interest_of(const Customer& customer, std::span<const AudienceEstimate> estimates);

/// The published method: word rules, and then customers and products decide each other until nothing changes.
std::vector<AudienceEstimate> exchange_loop(std::span<const Product> products,
                                            std::span<const Customer> customers,
                                            const AudienceThresholds& options);

/// Returns the estimate that the word rules give by themselves.
AudienceEstimate estimate_from_rules(const Product& product);

}  // namespace facetry
