#include "gcn/torch/sparse_product.h"

#include <gtest/gtest.h>

#include "base/random.h"
#include "gcn/torch/tensors.h"

namespace facetry {
namespace {

/// This width needs one strip of every size.
constexpr int kWidth = 63;

/// The matrix has an empty row, and is not square so that a missing transpose shows.
const Matrix kSparse{{1, 0, -2}, {0, 0, 0}, {0, 0.5F, 0}, {3, 1, 0}};

TEST(SparseProduct, EqualsTheDenseProduct) {
  const Matrix dense = Random(0).matrix(kSparse.cols(), kWidth, 1);
  EXPECT_TRUE(to_matrix(SparseProduct(kSparse.sparseView())(to_tensor(dense))).isApprox(kSparse * dense));
}

TEST(SparseProduct, HasTheGradientOfFiniteDifferences) {
  // Central differences are exact for a quadratic, so the step can be large enough for floats.
  constexpr float kStep = 0.5F;
  const auto loss = [](const torch::Tensor& x) {
    return SparseProduct(kSparse.sparseView())(x).square().sum();
  };
  const Matrix point = Random(0).matrix(kSparse.cols(), kWidth, 1);
  const torch::Tensor variable = to_tensor(point).requires_grad_();
  loss(variable).backward();
  const Matrix gradient = to_matrix(variable.grad());

  for (Eigen::Index cell = 0; cell < point.size(); ++cell) {
    const auto loss_after = [&](float step) {
      Matrix moved = point;
      moved(cell) += step;
      return loss(to_tensor(moved)).item<float>();
    };
    EXPECT_NEAR(gradient(cell), (loss_after(kStep) - loss_after(-kStep)) / (2 * kStep), 1e-3);
  }
}

}  // namespace
}  // namespace facetry
