#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/matrix.h"

namespace facetry {

/// Named columns of equal length, which a scorer reads. No feature stands for a particular word or type, so
/// that a model carries over to other categories.
class FeatureTable {
 public:
  void add(std::string name, Vector column);
  void add(std::string_view prefix, const FeatureTable& other);
  /// Replaces a column that the table has.
  void set(std::string_view name, Vector column);

  [[nodiscard]] const Vector& operator[](std::string_view name) const;
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

  [[nodiscard]] FeatureTable rows(std::span<const int> chosen) const;
  [[nodiscard]] FeatureTable columns(std::span<const std::string_view> chosen) const;
  /// Returns the cells as [rows, columns].
  [[nodiscard]] Matrix matrix() const { return matrix(names_); }
  /// Returns only the named columns, in that order. Throws std::out_of_range if the table lacks one.
  [[nodiscard]] Matrix matrix(std::span<const std::string> chosen) const;

 private:
  std::vector<std::string> names_;
  std::vector<Vector> columns_;
};

/// Returns the numbers from 0 to `count` - 1.
std::vector<int> all_indices(Eigen::Index count);

/// The indices of the `count` highest scores, highest first.
std::vector<int> highest(const Vector& scores, Eigen::Index count);

Vector sigmoid(const Vector& logits);

/// The inverse of `sigmoid`, kept finite.
Vector logit(const Vector& probabilities);

/// Shifts each column to a mean of 0 and, unless it is nearly constant, scales it to a deviation of 1.
Matrix standardised(Matrix columns);

}  // namespace facetry
