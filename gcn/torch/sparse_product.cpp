#include "gcn/torch/sparse_product.h"

#include <torch/csrc/autograd/custom_function.h>

#include "gcn/torch/tensors.h"

namespace facetry {
namespace {

/// Fills the product's columns from `first` on, in strips of a fixed width so that sums stay in registers.
template <int Width>
void multiply_strips(const SparseMatrix& sparse, Eigen::Map<Matrix> dense, Eigen::Map<Matrix> product,
                     Eigen::Index first) {
  for (; first + Width <= dense.cols(); first += Width) {
    for (Eigen::Index row = 0; row < sparse.rows(); ++row) {
      auto sum = Eigen::Matrix<float, 1, Width>::Zero().eval();
      for (SparseMatrix::InnerIterator entry(sparse, row); entry; ++entry) {
        sum += entry.value() * dense.block<1, Width>(entry.col(), first);
      }
      product.block<1, Width>(row, first) = sum;
    }
  }
  if constexpr (Width > 1) multiply_strips<Width / 2>(sparse, dense, product, first);
}

torch::Tensor multiply(const SparseMatrix& sparse, const torch::Tensor& dense) {
  constexpr int kWidestStrip = 32;
  torch::Tensor product = torch::empty({sparse.rows(), dense.size(1)});
  multiply_strips<kWidestStrip>(sparse, as_matrix(dense.contiguous()), as_matrix(product), 0);
  return product;
}

}  // namespace

struct SparseProduct::Autograd : torch::autograd::Function<Autograd> {
  static torch::Tensor forward(torch::autograd::AutogradContext* context, const torch::Tensor& dense,
                               const c10::intrusive_ptr<Matrices>& matrices) {
    context->saved_data["matrices"] = c10::IValue::make_capsule(matrices);
    return multiply(matrices->forward, dense);
  }

  static torch::autograd::variable_list backward(torch::autograd::AutogradContext* context,
                                                 const torch::autograd::variable_list& gradients) {
    const auto matrices = context->saved_data["matrices"].toCapsule();
    return {multiply(static_cast<const Matrices&>(*matrices).backward, gradients[0]), torch::Tensor()};
  }
};

torch::Tensor SparseProduct::operator()(const torch::Tensor& dense) const {
  return Autograd::apply(dense, matrices_);
}

}  // namespace facetry
