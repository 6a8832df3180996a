#pragma once

#include <torch/types.h>

#include "base/matrix.h"

namespace facetry {

/// A contiguous two-dimensional tensor of floats, seen as a matrix.
inline Eigen::Map<Matrix> as_matrix(const torch::Tensor& tensor) {
  return {tensor.data_ptr<float>(), tensor.size(0), tensor.size(1)};
}

template <typename Expression>
torch::Tensor to_tensor(const Eigen::DenseBase<Expression>& values) {
  torch::Tensor tensor = torch::empty({values.rows(), values.cols()});
  as_matrix(tensor) = values;
  return tensor;
}

inline Matrix to_matrix(const torch::Tensor& tensor) { return as_matrix(tensor.contiguous()); }

}  // namespace facetry
