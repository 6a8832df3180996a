#include "discovery/linking/anchors.h"

#include <Eigen/Cholesky>
#include <algorithm>

#include "discovery/linking/same_type.h"

namespace facetry {
namespace {

constexpr std::size_t kMostMemberAnchors = 20;
constexpr int kMostLikelyAnchors = 10;
constexpr float kLeastAnchorProbability = 0.3F;
constexpr float kRidge = 0.5F;
/// Shrinkage makes a mean over no anchors 0, and draws a mean over few anchors towards 0.
constexpr float kShrinkage = 0.2F;

}  // namespace

Matrix membership(const CandidateGraph& graph, const TypeMembers& members) {
  Matrix flags = Matrix::Zero(graph.size(), std::ssize(members));
  for (int type = 0; type < flags.cols(); ++type) flags(members[type], type).setOnes();
  return flags;
}

Vector best_of_rows(const Matrix& by_type) {
  return by_type.cols() == 0 ? Vector::Zero(by_type.rows()) : Vector(by_type.rowwise().maxCoeff());
}

Anchors::Anchors(const CandidateGraph& graph, const TypeMembers& members, const Matrix& probabilities) {
  for (int type = 0; type < probabilities.cols(); ++type) {
    std::ranges::copy(std::span(members[type]).first(std::min(members[type].size(), kMostMemberAnchors)),
                      std::back_inserter(nodes_));
    Vector others = probabilities.col(type);
    others(members[type]).setZero();
    std::ranges::copy_if(highest(others, kMostLikelyAnchors), std::back_inserter(nodes_),
                         [&](int node) { return others[node] > kLeastAnchorProbability; });
    types_.resize(nodes_.size(), type);
  }
  weights_.setZero(std::ssize(nodes_), probabilities.cols());
  for (int i = 0; i < weights_.rows(); ++i) weights_(i, types_[i]) = probabilities(nodes_[i], types_[i]);
  independence_ = 1 - either_way(graph.encounters.overlapping, all_indices(graph.size()), nodes_).array();
}

Matrix Anchors::mean(const Matrix& alike) const {
  return (alike.cwiseProduct(independence_) * weights_).array() /
         ((independence_ * weights_).array() + kShrinkage);
}

Matrix Anchors::most(const Matrix& alike) const {
  Matrix greatest = Matrix::Zero(alike.rows(), weights_.cols());
  for (int node = 0; node < alike.rows(); ++node) {
    for (int i = 0; i < alike.cols(); ++i) {
      float& cell = greatest(node, types_[i]);
      cell = std::max(cell, alike(node, i) * independence_(node, i) * weights_(i, types_[i]));
    }
  }
  return greatest;
}

Matrix Anchors::ridge_coefficients(Matrix kernel) const {
  kernel.diagonal().array() += kRidge;
  return kernel.llt().solve(weights_);
}

Vector Anchors::usual(const Matrix& cells) const {
  return cells(nodes_, Eigen::all).cwiseProduct(weights_).colwise().sum().array() /
         (weights_.colwise().sum().array() + 1e-3F);
}

}  // namespace facetry
