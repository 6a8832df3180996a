#pragma once

#include <cstdint>
#include <vector>

#include "base/matrix.h"

namespace facetry {

/// An ensemble of small perceptrons that gives one logit for each row of a table.
struct Head {
  struct Layer {
    Matrix weights;  ///< [inputs, outputs]
    Vector bias;     ///< [outputs]
  };
  /// Layers with a ReLU between each two. The last has one output.
  using Member = std::vector<Layer>;

  /// The members see (x - centre) / scale, clipped to within this of zero.
  static constexpr float kClip = 5;

  Vector centre;  ///< [columns]
  Vector scale;   ///< [columns]
  std::vector<Member> members;
};

struct HeadOptions {
  std::vector<int> hidden{64, 32};
  int members = 1;
  int epochs = 5;
  int batch_size = 512;
  /// AdamW's initial learning rate (Loshchilov & Hutter 2019). It falls to zero along a cosine.
  float learning_rate = 5e-3F;
  float weight_decay = 0.01F;
  /// The share of the cells that are replaced by their column's centre in training.
  float input_dropout = 0;
  std::uint64_t seed = 0;
};

/// Minimises the weighted binary cross-entropy. `x` is [rows, columns]; `truth`, from 0 to 1, and `weight`,
/// whose scale makes no difference, are [rows]. With no weight at all, there is no member and every logit is
/// 0.
Head fit_head(const Matrix& x, const Vector& truth, const Vector& weight, const HeadOptions& options);

/// The mean of the members' logits: [rows] for `x` of [rows, columns]. This does not load LibTorch.
Vector head_logits(const Head& head, const Matrix& x);

}  // namespace facetry
