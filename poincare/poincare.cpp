#include "poincare/poincare.h"

#include <absl/container/flat_hash_set.h>
#include <algorithm>
#include <cmath>
#include <vector>

#include "base/random.h"
#include "base/require.h"

namespace facetry {
namespace {

constexpr float kInitialSpread = 1e-3F;
constexpr float kBurnInSlowdown = 0.1F;
/// Points stay within this radius, because floats cannot tell distances apart any nearer to the rim.
constexpr float kMaxRadius = 1 - 1e-5F;
/// This floor avoids a division by zero, as the distance has no gradient between equal points.
constexpr float kLeastSinh = 1e-6F;
/// The number of floats in a SIMD register.
constexpr int kRegisterWidth = 8;

using Arc = std::pair<int, int>;

/// Points in the ball, and Riemannian SGD on them. A point is `Width` floats, padded with zeros.
template <int Width>
class Ball {
 public:
  explicit Ball(const Matrix& points)
      : points_(decltype(points_)::Zero(std::max<Eigen::Index>(Width, points.cols()), points.rows())),
        dimensions_(points.cols()) {
    points_.topRows(dimensions_) = points.transpose();
  }

  Matrix points() const { return points_.topRows(dimensions_).transpose(); }

  /// Draws `node` towards others[0] and away from the rest: one step down -log softmax(-distances)[0].
  void step(int node, std::span<const int> others, float rate) {
    const Point u = points_.col(node);
    const float alpha = 1 - u.squaredNorm();

    parts_.resize(others.size());
    float total_odds = 0;
    for (std::size_t i = 0; i < others.size(); ++i) {
      const auto v = points_.col(others[i]);
      DistanceParts& part = parts_[i];
      part.beta = 1 - v.squaredNorm();
      part.gap = (u - v).squaredNorm();
      // cosh d = 1 + excess, and exp -d = 1 / (cosh d + sinh d): no logarithm or exponential is needed.
      const float excess = 2 * part.gap / (alpha * part.beta);
      part.sinh = std::max(std::sqrt(excess * (excess + 2)), kLeastSinh);
      part.odds = 1 / (1 + excess + part.sinh);
      total_odds += part.odds;
    }

    Point moved = u;
    for (std::size_t i = 0; i < others.size(); ++i) {
      const Point v = points_.col(others[i]);
      const DistanceParts& part = parts_[i];
      const float pull = rate * ((i == 0 ? 1.F : 0.F) - part.odds / total_odds) / part.sinh;
      moved -= pull / part.beta * (alpha * (u - v) + part.gap * u);
      place(others[i], v - pull / alpha * (part.beta * (v - u) + part.gap * v));
    }
    place(node, moved);
  }

 private:
  using Point = Eigen::Matrix<float, Width, 1>;

  /// What the gradient needs of the distance d between u and one other point v.
  struct DistanceParts {
    float beta;  ///< 1 - |v|²
    float gap;   ///< |u - v|²
    float sinh;  ///< sinh d
    float odds;  ///< exp -d
  };

  void place(int node, const Point& point) {
    points_.col(node) = point;
    if (point.squaredNorm() > kMaxRadius * kMaxRadius) points_.col(node) *= kMaxRadius / point.norm();
  }

  Eigen::Matrix<float, Width, Eigen::Dynamic> points_;
  Eigen::Index dimensions_;
  std::vector<DistanceParts> parts_;
};

std::vector<Arc> arcs_of(int nodes, std::span<const Arc> edges, const PoincareOptions& options) {
  std::vector<Arc> arcs;
  for (const auto& [from, to] : edges) {
    for (const int end : {from, to}) require_below("an edge's end", end, nodes);
    if (from == to) continue;
    arcs.emplace_back(from, to);
    if (!options.directed) arcs.emplace_back(to, from);
  }
  return arcs;
}

template <int Width>
Matrix train_in_ball(int nodes, std::span<const Arc> arcs, const PoincareOptions& options) {
  Random random(options.seed);
  Ball<Width> ball(random.matrix(nodes, options.dimensions, kInitialSpread));

  const auto key = [&](int from, int to) { return std::int64_t{from} * nodes + to; };
  absl::flat_hash_set<std::int64_t> linked(arcs.size());
  for (const auto& [from, to] : arcs) linked.insert(key(from, to));

  const std::vector<int> order = random.permutation(arcs.size());
  const std::int64_t steps = std::min(options.max_steps, std::int64_t{options.epochs} * std::ssize(arcs));
  const auto slow_steps = static_cast<std::int64_t>(options.burn_in * static_cast<float>(steps));
  std::vector<int> others;
  for (std::int64_t step = 0; step < steps; ++step) {
    const auto [from, to] = arcs[order[step % order.size()]];
    others.assign(1, to);
    // A negative that is a neighbour is dropped. Drawing again would never end for a node that is linked to
    // all others.
    for (int drawn = 0; drawn < options.negatives; ++drawn) {
      const int other = random.below(nodes);
      if (other != from && !linked.contains(key(from, other))) others.push_back(other);
    }
    ball.step(from, others, options.learning_rate * (step < slow_steps ? kBurnInSlowdown : 1));
  }
  return ball.points();
}

}  // namespace

Matrix embed_poincare(int nodes, std::span<const std::pair<int, int>> edges, const PoincareOptions& options) {
  require_at_least("nodes", nodes, 0);
  require_at_least("dimensions", options.dimensions, 1);
  const std::vector<Arc> arcs = arcs_of(nodes, edges, options);
  return options.dimensions <= kRegisterWidth ? train_in_ball<kRegisterWidth>(nodes, arcs, options)
                                              : train_in_ball<Eigen::Dynamic>(nodes, arcs, options);
}

float poincare_distance(const Eigen::Ref<const Eigen::RowVectorXf>& a,
                        const Eigen::Ref<const Eigen::RowVectorXf>& b) {
  require_shape("the second point", b, 1, a.size());
  const auto u = a.cast<double>();
  const auto v = b.cast<double>();
  return static_cast<float>(
      std::acosh(1 + 2 * (u - v).squaredNorm() / ((1 - u.squaredNorm()) * (1 - v.squaredNorm()))));
}

}  // namespace facetry
