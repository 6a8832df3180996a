#include "gcn/link_predictor.h"

#include "gcn/check_graph.h"
#include "gcn/trainers.h"

namespace facetry {

Vector predict_links(const Matrix& features, const SparseMatrix& adjacency, std::span<const Link> edges,
                     std::span<const Link> hard_negatives, std::span<const Link> queries,
                     const LinkPredictorOptions& options) {
  check_graph(features, {&adjacency, 1}, options.encoder);
  require_at_least("dimensions", options.dimensions, 1);
  require_at_least("batch_size", options.batch_size, 1);
  for (const auto links : {edges, hard_negatives, queries}) {
    for (const auto& [source, target] : links) {
      for (const int end : {source, target}) require_below("a link's end", end, features.rows());
    }
  }
  if (edges.empty() || queries.empty()) return Vector::Constant(std::ssize(queries), 0.5F);
  return trainers().predict_links(features, adjacency, edges, hard_negatives, queries, options);
}

}  // namespace facetry
