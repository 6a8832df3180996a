#include "eval/fitting.h"

#include <Eigen/Cholesky>

namespace facetry {

Lesson make_lesson(const FeatureTable& table, const Vector& truth, Vector weight, const Vector& interest,
                   int negatives, std::mt19937_64& random) {
  const Vector draw = interest.cwiseProduct(weight).cwiseProduct(Vector::Ones(truth.size()) - truth);
  const float rate = static_cast<float>(negatives) / (draw.sum() + 1e-6F);
  std::vector<int> kept;
  for (int row = 0; row < truth.size(); ++row) {
    const float chance = truth[row] > 0 ? 1 : std::min(rate * draw[row], 1.0F);
    if (weight[row] == 0 || !std::bernoulli_distribution(chance)(random)) continue;
    kept.push_back(row);
    weight[row] /= chance;
  }
  return {table.names(), table.rows(kept).matrix(), truth(kept), weight(kept)};
}

Scorer fit_scorer(std::span<const Lesson* const> lessons, const HeadOptions& options) {
  Eigen::Index rows = 0;
  for (const Lesson* lesson : lessons) rows += lesson->rows.rows();
  Lesson all{lessons.front()->features, Matrix(rows, lessons.front()->rows.cols()), Vector(rows),
             Vector(rows)};
  for (const Lesson* lesson : lessons) {
    const Eigen::Index size = lesson->rows.rows();
    rows -= size;
    all.rows.middleRows(rows, size) = lesson->rows;
    all.truth.segment(rows, size) = lesson->truth;
    all.weight.segment(rows, size) = lesson->weight;
  }
  return {all.features, fit_head(all.rows, all.truth, all.weight, options)};
}

Calibration fit_calibration(const Vector& logits, const Vector& truth, const Vector& weight) {
  constexpr float kPrior = 10;  // Rows' worth of belief that nothing needs to change.
  Eigen::MatrixX2f inputs(logits.size(), 2);
  inputs << logits, Vector::Ones(logits.size());
  const Eigen::Vector2f unchanged(1, 0);
  Eigen::Vector2f line = unchanged;
  for (int step = 0; step < 20; ++step) {  // Newton's method, damped.
    const Eigen::ArrayXf chances = sigmoid(inputs * line);
    const Eigen::Vector2f gradient =
        inputs.transpose() * (weight.array() * (chances - truth.array())).matrix() +
        kPrior * (line - unchanged);
    const Eigen::Matrix2f curvature =
        inputs.transpose() * (weight.array() * chances * (1 - chances)).matrix().asDiagonal() * inputs +
        kPrior * Eigen::Matrix2f::Identity();
    line -= 0.5F * curvature.ldlt().solve(gradient);
  }
  return {line[0], line[1]};
}

void apply_calibration(Calibration calibration, Scorer& scorer) {
  for (Head::Member& member : scorer.head.members) {
    member.back().weights *= calibration.slope;
    member.back().bias = calibration.slope * member.back().bias.array() + calibration.shift;
  }
}

}  // namespace facetry
