#pragma once

#include <vector>

#include "discovery/network.h"

namespace facetry {

/// The nodes that are taken for values of each type, commonest first: the known types, and then any proposed.
using TypeMembers = std::vector<std::vector<int>>;

/// [nodes, types]: 1 for a member, and otherwise 0.
Matrix membership(const Network& network, const TypeMembers& members);

/// By node, the greatest in its row; 0 if there are no types.
Vector best_of_rows(const Matrix& by_type);

/// The few nodes that stand for each type when all the others are compared with it. In this class `alike`
/// is [nodes, anchors], and the results are [nodes, types].
class Anchors {
 public:
  /// Each type's commonest members, and the likeliest of the other nodes by `chances` [nodes, types].
  Anchors(const Network& network, const TypeMembers& members, const Matrix& chances);

  [[nodiscard]] const std::vector<int>& nodes() const { return nodes_; }

  [[nodiscard]] Matrix mean(const Matrix& alike) const;
  [[nodiscard]] Matrix most(const Matrix& alike) const;

  /// [anchors, types]: the coefficients of kernel ridge regression, from the kernel [anchors, anchors].
  /// Unlike a mean, it discounts what the anchors of different types have in common.
  [[nodiscard]] Matrix ridge_coefficients(Matrix kernel) const;
  [[nodiscard]] Matrix ridge(const Matrix& alike) const {
    return alike * ridge_coefficients(alike(nodes_, Eigen::all));
  }

  /// [types]: the mean of `cells` [nodes, types] over each type's own anchors.
  [[nodiscard]] Vector usual(const Matrix& cells) const;

 private:
  std::vector<int> nodes_;
  std::vector<int> types_;
  Matrix weights_;  ///< [anchors, types]
  Matrix heard_;    ///< [nodes, anchors]: 0 where they overlap, as a phrase is no witness to itself.
};

}  // namespace facetry
