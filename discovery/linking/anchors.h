#pragma once

#include <vector>

#include "discovery/features/candidate_graph.h"

namespace facetry {

/// For each type, the nodes that count as its values, commonest first. Proposed types follow the known ones.
using TypeMembers = std::vector<std::vector<int>>;

/// Returns [nodes, types]: 1 where the node is a member of the type, and otherwise 0.
Matrix membership(const CandidateGraph& graph, const TypeMembers& members);

/// Returns the greatest cell of each row, or 0 if there are no types.
Vector best_of_rows(const Matrix& by_type);

/// The few nodes that stand for each type when other nodes are compared with the type. In this class, `alike`
/// holds the similarities [nodes, anchors], and results are [nodes, types].
class Anchors {
 public:
  /// Chooses each type's commonest members, and its likeliest other nodes by `probabilities` [nodes, types].
  Anchors(const CandidateGraph& graph, const TypeMembers& members, const Matrix& probabilities);

  [[nodiscard]] const std::vector<int>& nodes() const { return nodes_; }

  [[nodiscard]] Matrix mean(const Matrix& alike) const;
  [[nodiscard]] Matrix most(const Matrix& alike) const;

  /// Returns [anchors, types]: the coefficients of kernel ridge regression, from the kernel [anchors,
  /// anchors]. Unlike a mean, it discounts what the anchors of different types have in common.
  [[nodiscard]] Matrix ridge_coefficients(Matrix kernel) const;
  [[nodiscard]] Matrix ridge(const Matrix& alike) const {
    return alike * ridge_coefficients(alike(nodes_, Eigen::all));
  }

  /// Returns [types]: the mean of `cells` [nodes, types] over each type's own anchors.
  [[nodiscard]] Vector usual(const Matrix& cells) const;

 private:
  std::vector<int> nodes_;
  std::vector<int> types_;
  Matrix weights_;  ///< [anchors, types]
  /// [nodes, anchors]: 1 less their overlap, so that a phrase is not evidence for itself.
  Matrix independence_;
};

}  // namespace facetry
