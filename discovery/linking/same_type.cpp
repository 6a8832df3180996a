#include "discovery/linking/same_type.h"

#include "discovery/features/row_blocks.h"
#include "discovery/features/span_features.h"

namespace facetry {
namespace {

Vector by_pair(const Matrix& cells) { return cells.reshaped<Eigen::RowMajor>(); }

Matrix one_way(const SparseMatrix& shares, std::span<const int> from, std::span<const int> to) {
  Matrix cells(std::ssize(from), std::ssize(to));
  Eigen::RowVectorXf row(shares.cols());
  for (int i = 0; i < cells.rows(); ++i) {
    row = shares.row(from[i]);
    cells.row(i) = row(to);
  }
  return cells;
}

}  // namespace

Matrix either_way(const SparseMatrix& shares, std::span<const int> from, std::span<const int> to) {
  return one_way(shares, from, to).cwiseMax(one_way(shares, to, from).transpose());
}

FeatureTable same_type_features(const CandidateGraph& graph, std::span<const int> from,
                                std::span<const int> to) {
  FeatureTable table;
  for (const View& view : graph.views) table.add(view.name, by_pair(similarity(view, from, to)));
  table.add("together", by_pair(either_way(graph.encounters.together, from, to)));
  table.add("overlapping", by_pair(either_way(graph.encounters.overlapping, from, to)));
  for (const std::string_view name : kTraits) {
    const Vector& trait = graph.features[name];
    const Matrix first = Vector(trait(from)).replicate(1, std::ssize(to));
    const Matrix second = Vector(trait(to)).transpose().replicate(std::ssize(from), 1);
    table.add(std::string(name) + ".low", by_pair(first.cwiseMin(second)));
    table.add(std::string(name) + ".apart", by_pair((first - second).cwiseAbs()));
  }
  return table;
}

Matrix same_type_probabilities(const CandidateGraph& graph, const Scorer& scorer, std::span<const int> from,
                               std::span<const int> to) {
  constexpr Eigen::Index kRowsAtOnce = 128;
  return in_row_blocks(from, std::ssize(to), kRowsAtOnce, [&](std::span<const int> some) -> Matrix {
    const Vector pairs = sigmoid(scorer.logits(same_type_features(graph, some, to)));
    return pairs.reshaped<Eigen::RowMajor>(std::ssize(some), std::ssize(to));
  });
}

Matrix same_type_probabilities(const CandidateGraph& graph, const Scorer& scorer,
                               std::span<const int> nodes) {
  constexpr std::size_t kRowsAtOnce = 64;
  Matrix upper = Matrix::Zero(std::ssize(nodes), std::ssize(nodes));
  for_each_index((nodes.size() + kRowsAtOnce - 1) / kRowsAtOnce, [&](std::size_t block) {
    const std::span<const int> rest = nodes.subspan(block * kRowsAtOnce);
    const Matrix rows =
        same_type_probabilities(graph, scorer, rest.first(std::min(rest.size(), kRowsAtOnce)), rest);
    upper.bottomRightCorner(rows.cols(), rows.cols()).topRows(rows.rows()) = rows;
  });
  return upper.selfadjointView<Eigen::Upper>();
}

}  // namespace facetry
