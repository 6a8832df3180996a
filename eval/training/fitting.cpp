#include "eval/training/fitting.h"

#include <Eigen/Cholesky>

namespace facetry {

TrainingSet make_training_set(const FeatureTable& table, const Vector& truth, const Vector& trust,
                              const Sampling& sampling, Random& random) {
  const Vector weight = sampling.emphasis ? trust.cwiseProduct(*sampling.emphasis) : trust;
  const Eigen::ArrayXf draw = sampling.interest.array() * weight.array() * (1 - truth.array());
  const auto negatives = static_cast<float>(sampling.negatives);
  const Vector probability = (negatives * draw / (draw.sum() + 1e-6F) + truth.array().ceil()).min(1);
  std::vector<int> kept;
  for (int row = 0; row < truth.size(); ++row) {
    if (weight[row] > 0 && random.unit() < probability[row]) kept.push_back(row);
  }
  return {table.names(), table.rows(kept).matrix(), truth(kept),
          weight(kept).cwiseQuotient(probability(kept)),
          trust(kept).array().floor() / probability(kept).array()};
}

void add_key_column(TrainingSet& set, bool is_partial) {
  set.rows.conservativeResize(Eigen::NoChange, set.rows.cols() + 1);
  set.rows.rightCols<1>().setConstant(is_partial ? 1 : 0);
}

void drop_key_column(Head& head) {
  const Eigen::Index last = head.centre.size() - 1;
  if (last < 0) return;
  // If every key was partial, the column was constant, and its weights were never trained.
  const float complete =
      head.centre[last] == 1 ? 0 : std::max(-head.centre[last] / head.scale[last], -Head::kClip);
  for (Head::Member& member : head.members) {
    Head::Layer& first = member.front();
    first.bias += complete * first.weights.row(last).transpose();
    first.weights.conservativeResize(last, Eigen::NoChange);
  }
  head.centre.conservativeResize(last);
  head.scale.conservativeResize(last);
}

TrainingSet join_training_sets(std::span<const TrainingSet* const> sets) {
  if (sets.empty()) return {};
  Eigen::Index rows = 0;
  for (const TrainingSet* set : sets) rows += set->rows.rows();
  TrainingSet all{sets.front()->features, Matrix(rows, sets.front()->rows.cols()), Vector(rows), Vector(rows),
                  Vector(rows)};
  for (Eigen::Index row = 0; const TrainingSet* set : sets) {
    const Eigen::Index size = set->rows.rows();
    all.rows.middleRows(row, size) = set->rows;
    for (const auto column : {&TrainingSet::truth, &TrainingSet::weight, &TrainingSet::census})
      (all.*column).segment(row, size) = set->*column;
    row += size;
  }
  return all;
}

Calibration fit_calibration(const Vector& logits, const Vector& sizes, const Vector& truth,
                            const Vector& weight) {
  // The prior that nothing needs to change weighs as much as this many rows.
  constexpr float kPrior = 10;
  const float usual_size = sizes.size() > 0 ? sizes.mean() : 0;
  Eigen::MatrixX4f inputs(logits.size(), 4);
  inputs << logits.cwiseMin(0), logits.cwiseMax(0), Vector::Ones(logits.size()), sizes.array() - usual_size;
  const Eigen::Vector4f unchanged(1, 1, 0, 0);
  // Damped Newton's method starts where the curvature is greatest: from the logits of a head that is much too
  // sure, it would overshoot and diverge.
  Eigen::Vector4f line = Eigen::Vector4f::Zero();
  for (int step = 0; step < 40; ++step) {
    const Eigen::ArrayXf probabilities = sigmoid(inputs * line);
    const Eigen::Vector4f gradient =
        inputs.transpose() * (weight.array() * (probabilities - truth.array())).matrix() +
        kPrior * (line - unchanged);
    const Eigen::Matrix4f curvature =
        inputs.transpose() * (weight.array() * probabilities * (1 - probabilities)).matrix().asDiagonal() *
            inputs +
        kPrior * Eigen::Matrix4f::Identity();
    line -= 0.5F * curvature.ldlt().solve(gradient);
  }
  return {line[0], line[1], line[2] - usual_size * line[3], line[3]};
}

}  // namespace facetry
