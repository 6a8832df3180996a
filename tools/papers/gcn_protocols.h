#pragma once

#include <algorithm>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "base/random.h"
#include "gcn/adjacency.h"
#include "gcn/link_predictor.h"
#include "gcn/node_classifier.h"

/// These functions measure a GCN as the papers do. The tests use them on small graphs too.
namespace facetry {

inline SparseMatrix normalised_graph(Eigen::Index nodes, std::span<const Link> edges) {
  std::vector<Eigen::Triplet<float>> entries;
  for (const auto& [source, target] : edges) {
    entries.insert(entries.end(), {{source, target, 1}, {target, source, 1}});
  }
  SparseMatrix adjacency(nodes, nodes);
  adjacency.setFromTriplets(entries.begin(), entries.end());
  return normalised_adjacency(adjacency);
}

inline double accuracy(const Classification& result, std::span<const LabelledNode> truth) {
  double right = 0;
  for (const LabelledNode& example : truth) {
    int best = 0;
    result.probabilities.row(example.node).maxCoeff(&best);
    if (best == example.label) ++right;
  }
  return right / static_cast<double>(truth.size());
}

/// The probability that a positive outscores a negative, a tie counting half.
inline double area_under_curve(const Vector& positives, const Vector& negatives) {
  double wins = 0;
  for (const float score : positives) {
    wins +=
        static_cast<double>((negatives.array() < score).count() + (negatives.array() <= score).count()) / 2;
  }
  return wins / static_cast<double>(positives.size() * negatives.size());
}

/// Hides a share of a sparse graph's edges from both the loss and the graph, and gives the AUC with which
/// they are told from as many unlinked pairs.
inline double held_out_auc(const Matrix& features, std::span<const Link> edges, double share,
                           const LinkPredictorOptions& options) {
  // The seed is inverted so that these are not the pairs that training draws.
  Random random(~options.encoder.seed);
  const auto hidden = static_cast<Eigen::Index>(share * static_cast<double>(edges.size()));
  std::vector<Link> kept;
  std::vector<Link> queries;
  std::set<std::pair<int, int>> taken;
  for (const int edge : random.permutation(edges.size())) {
    if (!taken.insert(std::minmax(edges[edge].source, edges[edge].target)).second) continue;
    (std::ssize(queries) < hidden ? queries : kept).push_back(edges[edge]);
  }
  while (std::ssize(queries) < 2 * hidden) {
    const Link link{random.below(features.rows()), random.below(features.rows())};
    if (link.source != link.target && taken.insert(std::minmax(link.source, link.target)).second) {
      queries.push_back(link);
    }
  }
  const Vector probabilities =
      predict_links(features, normalised_graph(features.rows(), kept), kept, {}, queries, options);
  return area_under_curve(probabilities.head(hidden), probabilities.tail(hidden));
}

}  // namespace facetry
