#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "base/matrix.h"

namespace facetry {

struct PoincareOptions {
  int dimensions = 5;
  /// An epoch is one step for each edge, or two if edges are undirected.
  int epochs = 50;
  /// Caps the steps over all epochs, and so the time.
  std::int64_t max_steps = 200'000;
  /// How many nodes are drawn as negative samples in each step.
  int negatives = 10;
  float learning_rate = 0.3F;
  /// The share of the steps, at the start, that are taken slowly so that the angles settle first.
  float burn_in = 0.1F;
  /// Whether an edge runs from a child to its ancestor, rather than both ways.
  bool directed = false;
  std::uint64_t seed = 0;
};

/// Places a graph in the unit ball, general nodes nearer the centre (Nickel & Kiela 2017, "Poincaré
/// Embeddings for Learning Hierarchical Representations"). Returns [nodes, dimensions].
Matrix embed_poincare(int nodes, std::span<const std::pair<int, int>> edges, const PoincareOptions& options);

/// The hyperbolic distance between two points inside the unit ball.
float poincare_distance(const Eigen::Ref<const Eigen::RowVectorXf>& a,
                        const Eigen::Ref<const Eigen::RowVectorXf>& b);

}  // namespace facetry
