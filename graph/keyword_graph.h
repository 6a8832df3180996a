#pragma once

#include <boost/graph/adjacency_list.hpp>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "base/matrix.h"

namespace facetry {

enum class EdgeKind : std::uint8_t { cooccurrence, shared_context, has_value, synonym };

struct KeywordEdge {
  EdgeKind kind = EdgeKind::cooccurrence;
  float weight = 1;
};

/// A graph whose first nodes are a category's spans, in their order: candidates, known values and dummy
/// category nodes.
using KeywordGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                           KeywordEdge, boost::no_property, boost::vecS>;

using NodePair = std::pair<int, int>;

struct Neighbour {
  int node = 0;
  float weight = 0;
};

/// Joins each node to its `degree` heaviest neighbours. A pair that both ends choose is joined once.
class GraphBuilder {
 public:
  GraphBuilder(int nodes, EdgeKind kind, int degree) : nodes_(nodes), kind_(kind), degree_(degree) {}

  /// Chooses the node's edges among `neighbours`, which it reorders.
  void offer(int node, std::span<Neighbour> neighbours);
  KeywordGraph build() &&;

 private:
  int nodes_;
  EdgeKind kind_;
  int degree_;
  std::vector<std::pair<NodePair, float>> edges_;
};

std::vector<NodePair> edge_list(const KeywordGraph& graph);

/// Returns the edges' weights as a symmetric matrix [nodes, nodes].
SparseMatrix weight_matrix(const KeywordGraph& graph);

/// Returns `weight_matrix` with each row scaled to sum to 1, so that its product with a column of values
/// gives each node the mean over its neighbours.
SparseMatrix neighbour_means(const KeywordGraph& graph);

/// Adds a node for each type, after all the others, with an edge to each of its `values`; and an edge for
/// each pair of `synonyms`.
KeywordGraph heterogeneous_graph(KeywordGraph keywords, std::span<const std::vector<int>> values,
                                 std::span<const NodePair> synonyms);

}  // namespace facetry
