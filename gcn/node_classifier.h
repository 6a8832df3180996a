#pragma once

#include <span>

#include "base/matrix.h"
#include "gcn/gcn_options.h"

namespace facetry {

struct LabelledNode {
  int node = 0;
  int label = 0;
  /// The node's share of the loss, relative to the other labelled nodes.
  float weight = 1;
};

struct Classification {
  /// [nodes, classes]; each row sums to 1.
  Matrix probabilities;
  /// [nodes, classes]: the second layer's vectors, before the softmax.
  Matrix embeddings;
  /// [nodes, hidden]: the first layer's vectors.
  Matrix hidden;
};

/// Trains a GCN on the labelled nodes and classifies every node. With no labels, all classes are equally
/// likely. `features` is [nodes, features]. Each relation is [nodes, nodes], already normalised, and may be
/// asymmetric: row i weighs the nodes that send messages to node i.
Classification classify_nodes(const Matrix& features, std::span<const SparseMatrix> relations,
                              std::span<const LabelledNode> labelled, int classes, const GcnOptions& options);

}  // namespace facetry
