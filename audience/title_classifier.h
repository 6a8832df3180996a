#pragma once

#include <span>

#include "audience/product.h"

namespace facetry {

/// Softmax regression on products' features.
class TitleClassifier {
 public:
  explicit TitleClassifier(std::span<const Product> products);

  /// Returns [products, classes]: each product's probabilities, as learnt from the `targets` of other
  /// products. A row of the targets sums to its weight, which may be 0.
  [[nodiscard]] Matrix predict_from_others(const Matrix& targets) const;

 private:
  /// For each product, the rows of weights of the features that it shares with others.
  std::vector<std::vector<int>> rows_;
  int features_ = 0;
};

}  // namespace facetry
