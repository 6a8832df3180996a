#include "offers/exchange.h"

#include <fmt/format.h>

#include <algorithm>

namespace facetry::offers {

Audience Interest::shops_for(float threshold) const {
  const auto* most = std::max_element(counts.begin(), counts.begin() + neutral);
  const int decided = counts[male] + counts[female] + counts[kids];
  const bool is_clear = decided > 0 && (*most == decided ||
                                        static_cast<float>(*most) / static_cast<float>(decided) > threshold);
  return is_clear ? static_cast<Audience>(most - counts.begin()) : neutral;
}

Interest interest_of(const Customer& customer, std::span<const Verdict> verdicts) {
  Interest interest;
  for (const int product : customer.products) ++interest.counts[verdicts[product].audience];
  return interest;
}

Verdict verdict_of_rules(const Product& product) {
  return product.ruled ? Verdict{*product.ruled, 1, "words: " + product.ruling} : Verdict{neutral, 0, "none"};
}

std::vector<Verdict> exchange_loop(std::span<const Product> products, std::span<const Customer> customers,
                                   const ExchangeOptions& options) {
  std::vector<Verdict> verdicts(products.size());
  std::ranges::transform(products, verdicts.begin(), verdict_of_rules);
  // A decided product stays so, and therefore the loop ends.
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    std::vector<Interest> votes(products.size());
    for (const Customer& customer : customers) {
      const Audience audience = interest_of(customer, verdicts)
                                    .shops_for(std::max(options.customer_threshold, options.voter_threshold));
      if (audience == neutral) continue;
      for (const int product : customer.products) ++votes[product].counts[audience];
    }
    for (std::size_t product = 0; product < products.size(); ++product) {
      const auto& counts = votes[product].counts;
      const int cast = counts[male] + counts[female] + counts[kids];
      if (verdicts[product].confidence > 0 || cast == 0) continue;
      const auto* most = std::ranges::max_element(counts);
      const float share = static_cast<float>(*most) / static_cast<float>(cast);
      if (share < options.agreement) continue;
      verdicts[product] = {static_cast<Audience>(most - counts.begin()), share,
                           fmt::format("customers: {} of {} votes", *most, cast)};
      has_changed = true;
    }
  }
  return verdicts;
}

}  // namespace facetry::offers
