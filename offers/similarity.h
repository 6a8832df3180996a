#pragma once

#include <span>

#include "offers/terms.h"

namespace facetry {

/// Compares the offers of one category. The offers and their terms must outlive this object.
class OfferSimilarity {
 public:
  static constexpr float kNever = -1e9;

  OfferSimilarity(std::span<const Offer> offers, const TermSets& sets);

  /// Returns the weighted overlap of two offers' terms, from 0 to 1, reduced by penalties for their
  /// differences. Returns kNever if they cannot be one product.
  [[nodiscard]] float operator()(int a, int b) const;

 private:
  /// Whether an offer has a term. The term -1 stands for none, and every offer has it.
  [[nodiscard]] bool has(int offer, TermId term) const;

  /// Whether two offers are different products, however many words they share.
  [[nodiscard]] bool are_apart(int a, int b) const;

  std::span<const Offer> offers_;
  const TermSets* sets_;
  std::vector<float> weights_;  ///< The weight of each term.
  std::vector<float> totals_;   ///< The sum of the weights of each offer's terms.
  bool do_sellers_list_once_ = false;
};

}  // namespace facetry
