#pragma once

#include <cmath>

#include "base/random.h"
#include "gcn/torch/tensors.h"

namespace facetry {

/// A linear layer, x weights + bias. Unlike torch::nn::Linear, it leaves LibTorch's global generator alone.
struct Linear {
  /// Initialises the weights as in Glorot & Bengio 2010.
  Linear(Eigen::Index inputs, Eigen::Index outputs, Random& random)
      : weights(to_tensor(random.matrix(inputs, outputs, std::sqrt(6 / static_cast<float>(inputs + outputs))))
                    .requires_grad_()),
        bias(torch::zeros({outputs}).requires_grad_()) {}

  /// Maps [rows, inputs] to [rows, outputs].
  torch::Tensor operator()(const torch::Tensor& x) const { return torch::addmm(bias, x, weights); }

  torch::Tensor weights;  ///< [inputs, outputs]
  torch::Tensor bias;     ///< [outputs]
};

}  // namespace facetry
