#pragma once

#include <torch/types.h>

#include "base/matrix.h"

namespace facetry {

/// Multiplies tensors by a constant sparse matrix, with a gradient. LibTorch's own sparse tensors are several
/// times slower at this.
class SparseProduct {
 public:
  /// `matrix` is [rows, columns].
  explicit SparseProduct(const SparseMatrix& matrix) : matrices_(c10::make_intrusive<Matrices>(matrix)) {}

  /// Maps [columns, width] to [rows, width].
  torch::Tensor operator()(const torch::Tensor& dense) const;

 private:
  struct Autograd;

  /// The matrices are shared with the autograd graph, which may outlive this object.
  struct Matrices : torch::CustomClassHolder {
    explicit Matrices(const SparseMatrix& matrix) : forward(matrix), backward(matrix.transpose()) {}
    SparseMatrix forward;
    SparseMatrix backward;
  };
  c10::intrusive_ptr<Matrices> matrices_;
};

}  // namespace facetry
