#pragma once

#include <cstdint>

namespace facetry {

/// The two-layer graph convolutional network (Kipf & Welling 2017, "Semi-Supervised Classification with Graph
/// Convolutional Networks"), with a weight matrix for each relation r (Schlichtkrull et al. 2018):
///
///     hidden = relu(sum_r A_r features W_r + b)
///     output = sum_r A_r dropout(hidden) V_r + c
struct GcnOptions {
  int hidden = 32;
  /// Steps of Adam, each over the whole graph.
  int epochs = 60;
  float learning_rate = 0.01F;
  /// The L2 penalty on every parameter.
  float weight_decay = 5e-4F;
  /// The share of hidden units dropped in training. Features are never dropped, so that their product with
  /// the graph is computed only once.
  float dropout = 0.5F;
  /// Adds the identity as a relation, which gives the node itself weights of its own.
  bool self_weight = false;
  std::uint64_t seed = 0;
};

}  // namespace facetry
