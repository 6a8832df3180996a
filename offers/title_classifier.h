#pragma once

#include <span>

#include "offers/product.h"

namespace facetry::offers {

/// Softmax regression on products' features.
class TitleClassifier {
 public:
  explicit TitleClassifier(std::span<const Product> products);

  /// [products, classes]: each product's chances, as learnt from the `targets` of other products. A row of
  /// the targets sums to its weight, which may be 0.
  [[nodiscard]] Matrix predict_from_others(const Matrix& targets) const;

 private:
  std::vector<std::vector<int>> rows_;  ///< By product, those of its features that others share.
  int features_ = 0;
};

}  // namespace facetry::offers
