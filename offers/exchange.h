#pragma once

#include <span>

#include "catalog/interactions.h"
#include "offers/product.h"

namespace facetry::offers {

struct ExchangeOptions {
  float customer_threshold = 0.85F;  ///< A customer with more than this share of one audience shops for it.
  float voter_threshold = 0.98F;     ///< With more than this, they vote.
  float agreement = 0.9F;            ///< A product takes the audience that has this share of its votes.
};

/// How many of a customer's products have each audience.
struct Interest {
  std::array<int, kAudienceNames.size()> counts{};

  /// The audience that has more than this share of the products that are not neutral. Neutral if none has.
  [[nodiscard]] Audience shops_for(float threshold) const;
};

Interest interest_of(const Customer& customer, std::span<const Verdict> verdicts);

/// The published method: word rules, and then customers and products decide each other until nothing changes.
std::vector<Verdict> exchange_loop(std::span<const Product> products, std::span<const Customer> customers,
                                   const ExchangeOptions& options);

/// That of the word rules alone.
Verdict verdict_of_rules(const Product& product);

}  // namespace facetry::offers
