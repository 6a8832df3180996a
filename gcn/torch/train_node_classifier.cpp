#include "gcn/torch/encoder.h"
#include "gcn/torch/training.h"

namespace facetry {

Classification train_node_classifier(const Matrix& features, std::span<const SparseMatrix> relations,
                                     std::span<const LabelledNode> labelled, int classes,
                                     const GcnOptions& options) {
  Matrix weights = Matrix::Zero(features.rows(), classes);
  for (const auto& [node, label, weight] : labelled) weights(node, label) += weight;
  const torch::Tensor shares = to_tensor(weights / weights.sum());

  Random random(options.seed);
  Encoder encoder(features, relations, classes, options, random);
  encoder.train([&](const torch::Tensor& logits) { return -(logits.log_softmax(1) * shares).sum(); });

  const torch::Tensor logits = encoder.output();
  return {.probabilities = to_matrix(logits.softmax(1)),
          .embeddings = to_matrix(logits),
          .hidden = to_matrix(encoder.hidden())};
}

}  // namespace facetry
