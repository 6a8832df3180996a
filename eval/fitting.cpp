#include "eval/fitting.h"

#include <Eigen/Cholesky>

namespace facetry {

Lesson make_lesson(const FeatureTable& table, const Vector& truth, const Vector& trust,
                   const Sampling& sampling, std::mt19937_64& random) {
  const Vector weight = sampling.emphasis ? trust.cwiseProduct(*sampling.emphasis) : trust;
  const Eigen::ArrayXf draw = sampling.interest.array() * weight.array() * (1 - truth.array());
  const Vector chance =
      (static_cast<float>(sampling.negatives) * draw / (draw.sum() + 1e-6F) + truth.array().ceil()).min(1);
  std::vector<int> kept;
  for (int row = 0; row < truth.size(); ++row) {
    if (weight[row] > 0 && std::bernoulli_distribution(chance[row])(random)) kept.push_back(row);
  }
  return {table.names(), table.rows(kept).matrix(), truth(kept), weight(kept).cwiseQuotient(chance(kept)),
          trust(kept).array().floor() / chance(kept).array()};
}

Lesson join_lessons(std::span<const Lesson* const> lessons) {
  Eigen::Index rows = 0;
  for (const Lesson* lesson : lessons) rows += lesson->rows.rows();
  Lesson all{lessons.front()->features, Matrix(rows, lessons.front()->rows.cols()), Vector(rows),
             Vector(rows), Vector(rows)};
  for (Eigen::Index row = 0; const Lesson* lesson : lessons) {
    const Eigen::Index size = lesson->rows.rows();
    all.rows.middleRows(row, size) = lesson->rows;
    for (const auto column : {&Lesson::truth, &Lesson::weight, &Lesson::census})
      (all.*column).segment(row, size) = lesson->*column;
    row += size;
  }
  return all;
}

Calibration fit_calibration(const Vector& logits, const Vector& sizes, const Vector& truth,
                            const Vector& weight) {
  constexpr float kPrior = 10;  // Rows' worth of belief that nothing needs to change.
  const float usual_size = sizes.size() > 0 ? sizes.mean() : 0;
  Eigen::MatrixX4f inputs(logits.size(), 4);
  inputs << logits.cwiseMin(0), logits.cwiseMax(0), Vector::Ones(logits.size()), sizes.array() - usual_size;
  const Eigen::Vector4f unchanged(1, 1, 0, 0);
  // Newton's method, damped. It starts where the curvature is greatest: from the logits of a head that is
  // much too sure, it would overshoot and diverge.
  Eigen::Vector4f line = Eigen::Vector4f::Zero();
  for (int step = 0; step < 40; ++step) {
    const Eigen::ArrayXf chances = sigmoid(inputs * line);
    const Eigen::Vector4f gradient =
        inputs.transpose() * (weight.array() * (chances - truth.array())).matrix() +
        kPrior * (line - unchanged);
    const Eigen::Matrix4f curvature =
        inputs.transpose() * (weight.array() * chances * (1 - chances)).matrix().asDiagonal() * inputs +
        kPrior * Eigen::Matrix4f::Identity();
    line -= 0.5F * curvature.ldlt().solve(gradient);
  }
  return {line[0], line[1], line[2] - usual_size * line[3], line[3]};
}

}  // namespace facetry
