#include "audience/exchange.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/enums.h"

namespace facetry {

int Interest::decided() const {
  return counts[index_of(Audience::male)] + counts[index_of(Audience::female)] +
         counts[index_of(Audience::kids)];
}

Audience Interest::shops_for(float threshold) const {
  const auto* most = std::max_element(counts.begin(), counts.begin() + index_of(Audience::neutral));
  const int all = decided();
  if (all == 0) return Audience::neutral;
  const bool is_clear = *most == all || static_cast<float>(*most) / static_cast<float>(all) > threshold;
  return is_clear ? static_cast<Audience>(most - counts.begin()) : Audience::neutral;
}

Interest interest_of(const Customer& customer, std::span<const AudienceEstimate> estimates) {
  Interest interest;
  for (const int product : customer.products) ++interest.counts[index_of(estimates[product].audience)];
  return interest;
}

AudienceEstimate estimate_from_rules(const Product& product) {
  return product.ruled ? AudienceEstimate{*product.ruled, 1, "words: " + product.match}
                       : AudienceEstimate{Audience::neutral, 0, "none"};
}

std::vector<AudienceEstimate> exchange_loop(std::span<const Product> products,
                                            std::span<const Customer> customers,
                                            const AudienceThresholds& options) {
  std::vector<AudienceEstimate> estimates(products.size());
  std::ranges::transform(products, estimates.begin(), estimate_from_rules);
  const float voter_threshold = std::max(options.customer_threshold, options.voter_threshold);
  // A decided product never changes again, so the loop ends.
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    std::vector<Interest> votes(products.size());
    for (const Customer& customer : customers) {
      const Audience audience = interest_of(customer, estimates).shops_for(voter_threshold);
      if (audience == Audience::neutral) continue;
      for (const int product : customer.products) ++votes[product].counts[index_of(audience)];
    }
    for (std::size_t product = 0; product < products.size(); ++product) {
      const auto& counts = votes[product].counts;
      const int cast = votes[product].decided();
      if (estimates[product].confidence > 0 || cast == 0) continue;
      const auto* most = std::ranges::max_element(counts);
      const float share = static_cast<float>(*most) / static_cast<float>(cast);
      if (share < options.agreement) continue;
      estimates[product] = {static_cast<Audience>(most - counts.begin()), share,
                            fmt::format("customers: {} of {} votes", *most, cast)};
      has_changed = true;
    }
  }
  return estimates;
}

}  // namespace facetry
