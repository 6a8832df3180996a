#pragma once

#include <torch/types.h>

#include <span>

#include "base/random.h"

namespace facetry {

/// Dropout (Srivastava et al. 2014) from the caller's generator. Drawing a mask would cost more than the
/// layer that it masks, so each is a window, at a random place, on one long mask that is drawn at the start.
class Dropout {
 public:
  /// Prepares masks for tensors of up to `cells` numbers.
  Dropout(float rate, std::int64_t cells, Random& random) : random_(random) {
    if (rate == 0) return;
    mask_ = torch::empty({cells + kWindows});
    for (float& factor : std::span(mask_.data_ptr<float>(), mask_.numel())) {
      factor = static_cast<float>(random.unit() >= rate) / (1 - rate);
    }
  }

  torch::Tensor operator()(const torch::Tensor& x) {
    return mask_.defined() ? x * mask_.narrow(0, random_.below(kWindows), x.numel()).view_as(x) : x;
  }

 private:
  static constexpr int kWindows = 1 << 16;

  Random& random_;
  torch::Tensor mask_;
};

}  // namespace facetry
