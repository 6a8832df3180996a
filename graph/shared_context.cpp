#include "graph/shared_context.h"

namespace facetry {

KeywordGraph shared_context_graph(Matrix similarity, const SparseMatrix& overlapping, int degree) {
  const int nodes = static_cast<int>(similarity.rows());
  for (int node = 0; node < nodes; ++node) {
    for (SparseMatrix::InnerIterator cell(overlapping, node); cell; ++cell) {
      similarity(node, cell.index()) *= 1 - cell.value();
      similarity(cell.index(), node) *= 1 - cell.value();
    }
  }
  GraphBuilder builder(nodes, EdgeKind::shared_context, degree);
  std::vector<Neighbour> neighbours;
  for (int node = 0; node < nodes; ++node) {
    neighbours.clear();
    for (int other = 0; other < nodes; ++other) {
      if (other != node && similarity(node, other) > 0)
        neighbours.push_back({other, similarity(node, other)});
    }
    builder.offer(node, neighbours);
  }
  return std::move(builder).build();
}

}  // namespace facetry
