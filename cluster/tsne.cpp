#include "cluster/tsne.h"

#include <algorithm>
#include <cmath>

#include "base/random.h"
#include "cluster/distances.h"

namespace facetry {
namespace {

constexpr int kBisections = 24;
constexpr float kExaggeration = 6;
constexpr float kLargestExponent = 30;  // Larger exponents would give denormal numbers, which are slow.

/// The probability that `point` picks each other point as its neighbour, under the Gaussian that has the
/// wanted perplexity. `squares` holds the squared distances from `point`.
Eigen::ArrayXf neighbour_probabilities(Eigen::ArrayXf squares, Eigen::Index point, float perplexity) {
  squares[point] = squares.maxCoeff();
  squares -= squares.minCoeff();
  squares /= std::max(squares.mean(), 1e-12F);
  Eigen::ArrayXf probabilities;
  float low = -12;  // The bisection runs over the logarithm of the Gaussian's precision.
  float high = 12;
  for (int step = 0; step < kBisections; ++step) {
    const float middle = (low + high) / 2;
    const Eigen::ArrayXf exponents = (std::exp(middle) * squares).min(kLargestExponent);
    probabilities = (-exponents).exp();
    probabilities[point] = 0;
    const float sum = probabilities.sum();
    probabilities /= sum;
    const float entropy = std::log(sum) + (probabilities * exponents).sum();
    (entropy > std::log(perplexity) ? low : high) = middle;
  }
  return probabilities;
}

Matrix affinities(const Matrix& points, float perplexity) {
  Matrix probabilities = euclidean_distances(points).cwiseAbs2();
  for (Eigen::Index point = 0; point < probabilities.rows(); ++point)
    probabilities.row(point) = neighbour_probabilities(probabilities.row(point), point, perplexity);
  return (probabilities + probabilities.transpose()) / (2 * probabilities.rows());
}

}  // namespace

Matrix tsne(const Matrix& points, const TsneOptions& options) {
  const Eigen::Index count = points.rows();
  if (count < 2) return Matrix::Zero(count, 2);
  const Matrix wanted =
      affinities(points, std::clamp(static_cast<float>(count - 1) / 3, 1.0F, options.perplexity));
  Eigen::MatrixX2f places = Random(options.seed).matrix(count, 2, 1e-2F);
  Eigen::MatrixX2f velocity = Eigen::MatrixX2f::Zero(count, 2);
  Eigen::MatrixX2f gradient(count, 2);
  Matrix nearness(count, count);
  Eigen::RowVectorXf pulls(count);
  for (int step = 0; step < options.steps; ++step) {
    for (Eigen::Index i = 0; i < count; ++i) {
      nearness.row(i) = (1 + (places.col(0).array() - places(i, 0)).square() +
                         (places.col(1).array() - places(i, 1)).square())
                            .inverse();
      nearness(i, i) = 0;
    }
    const bool is_early = step < options.steps / 3;
    const float exaggeration = is_early ? kExaggeration : 1;
    const float share = 1 / nearness.sum();
    for (Eigen::Index i = 0; i < count; ++i) {
      pulls = (exaggeration * wanted.row(i) - share * nearness.row(i)).cwiseProduct(nearness.row(i));
      gradient.row(i) = pulls.sum() * places.row(i) - pulls.lazyProduct(places);
    }
    // The learning rate is `count / exaggeration`, as the attractions would overshoot at a higher one.
    velocity = (is_early ? 0.5F : 0.8F) * velocity - static_cast<float>(count) / exaggeration * gradient;
    places += velocity;
  }
  return places;
}

}  // namespace facetry
