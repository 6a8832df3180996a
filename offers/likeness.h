#pragma once

#include <span>

#include "offers/terms.h"

namespace facetry::offers {

/// Compares the offers of one category. What it is given must outlive it.
class Likeness {
 public:
  static constexpr float kNever = -1e9;

  Likeness(std::span<const Offer> offers, const TermSets& sets);

  /// The weighted overlap of their terms, from 0 to 1, less what speaks against them. kNever if they cannot
  /// be one product.
  [[nodiscard]] float operator()(int a, int b) const;

 private:
  /// Every offer has the term -1.
  [[nodiscard]] bool has(int offer, TermId term) const;

  /// Whatever their words' overlap.
  [[nodiscard]] bool are_apart(int a, int b) const;

  std::span<const Offer> offers_;
  const TermSets* sets_;
  std::vector<float> weights_;  ///< By term.
  std::vector<float> totals_;   ///< By offer.
  bool do_sellers_list_once_ = false;
};

}  // namespace facetry::offers
