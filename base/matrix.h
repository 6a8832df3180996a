#pragma once

#include <Eigen/Core>
#include <Eigen/SparseCore>

namespace facetry {

/// A dense matrix that has one row for each item.
using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using SparseMatrix = Eigen::SparseMatrix<float, Eigen::RowMajor>;
using Vector = Eigen::VectorXf;

/// Scales each row to length 1, so that products are cosines. A row of zeros stays as it is.
inline Matrix unit_rows(Matrix rows) {
  for (auto row : rows.rowwise()) row.normalize();
  return rows;
}

/// Turns each row of logits into probabilities that sum to 1.
inline Matrix softmax_rows(Matrix rows) {
  // Smaller powers would be subnormal numbers, which are slow.
  constexpr float kLeastLogit = -30;
  for (auto row : rows.rowwise()) {
    row = (row.array() - row.maxCoeff()).max(kLeastLogit).exp();
    row /= row.sum();
  }
  return rows;
}

}  // namespace facetry
