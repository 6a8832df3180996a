#include "graph/keyword_graph.h"

#include <algorithm>
#include <boost/range/iterator_range.hpp>

namespace facetry {

void GraphBuilder::offer(int node, std::span<Neighbour> neighbours) {
  const auto chosen = neighbours.first(std::min<std::size_t>(degree_, neighbours.size()));
  std::partial_sort(
      neighbours.begin(), neighbours.begin() + std::ssize(chosen), neighbours.end(),
      [](Neighbour a, Neighbour b) { return a.weight != b.weight ? a.weight > b.weight : a.node < b.node; });
  for (const Neighbour neighbour : chosen)
    edges_.emplace_back(std::minmax(node, neighbour.node), neighbour.weight);
}

KeywordGraph GraphBuilder::build() && {
  std::ranges::sort(edges_);
  KeywordGraph graph(nodes_);
  for (std::size_t i = 0; i < edges_.size(); ++i) {
    const auto& [ends, weight] = edges_[i];
    if (i == 0 || ends != edges_[i - 1].first) add_edge(ends.first, ends.second, {kind_, weight}, graph);
  }
  return graph;
}

std::vector<NodePair> edge_list(const KeywordGraph& graph) {
  std::vector<NodePair> pairs;
  pairs.reserve(num_edges(graph));
  for (const auto edge : boost::make_iterator_range(edges(graph))) {
    pairs.emplace_back(source(edge, graph), target(edge, graph));
  }
  return pairs;
}

SparseMatrix weight_matrix(const KeywordGraph& graph) {
  std::vector<Eigen::Triplet<float>> cells;
  cells.reserve(2 * num_edges(graph));
  for (const auto edge : boost::make_iterator_range(edges(graph))) {
    cells.emplace_back(source(edge, graph), target(edge, graph), graph[edge].weight);
    cells.emplace_back(target(edge, graph), source(edge, graph), graph[edge].weight);
  }
  const auto nodes = static_cast<Eigen::Index>(num_vertices(graph));
  SparseMatrix weights(nodes, nodes);
  weights.setFromTriplets(cells.begin(), cells.end());
  return weights;
}

SparseMatrix neighbour_means(const KeywordGraph& graph) {
  const SparseMatrix weights = weight_matrix(graph);
  const Vector totals = (weights * Vector::Ones(weights.cols())).cwiseMax(1e-9F);
  return totals.cwiseInverse().asDiagonal() * weights;
}

KeywordGraph heterogeneous_graph(KeywordGraph keywords, std::span<const std::vector<int>> values,
                                 std::span<const NodePair> synonyms) {
  for (const std::vector<int>& of_type : values) {
    const auto type = add_vertex(keywords);
    for (const int value : of_type) add_edge(type, value, {EdgeKind::has_value}, keywords);
  }
  for (const auto& [value, synonym] : synonyms) add_edge(value, synonym, {EdgeKind::synonym}, keywords);
  return keywords;
}

}  // namespace facetry
