#include "gcn/node_classifier.h"

#include <algorithm>

#include "gcn/check_graph.h"
#include "gcn/trainers.h"

namespace facetry {

Classification classify_nodes(const Matrix& features, std::span<const SparseMatrix> relations,
                              std::span<const LabelledNode> labelled, int classes,
                              const GcnOptions& options) {
  const Eigen::Index nodes = features.rows();
  check_graph(features, relations, options);
  require_at_least("classes", classes, 0);
  for (const auto& [node, label, weight] : labelled) {
    require_below("a labelled node", node, nodes);
    require_below("a label", label, classes);
    require_at_least("a labelled node's weight", weight, 0);
  }
  if (std::ranges::any_of(labelled, [](const LabelledNode& example) { return example.weight > 0; })) {
    return trainers().classify_nodes(features, relations, labelled, classes, options);
  }
  return {.probabilities = Matrix::Ones(nodes, classes) / static_cast<float>(classes),
          .embeddings = Matrix::Zero(nodes, classes),
          .hidden = Matrix::Zero(nodes, options.hidden)};
}

}  // namespace facetry
