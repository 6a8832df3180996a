#include "gcn/head.h"

#include <algorithm>

#include "base/require.h"
#include "gcn/trainers.h"

namespace facetry {
namespace {

/// A block has few enough rows that it stays in the cache with its activations.
constexpr Eigen::Index kBlockRows = 256;
/// A column that varies less is constant but for rounding, and is not scaled.
constexpr double kLeastDeviation = 1e-6;

/// Returns a head that has each column's centre and scale, but no members yet. The sums run in the order of
/// memory for speed, and in doubles because rows are many.
Head measure_columns(const Matrix& x) {
  const auto rows = static_cast<double>(std::max<Eigen::Index>(x.rows(), 1));
  Eigen::ArrayXd mean = Eigen::ArrayXd::Zero(x.cols());
  Eigen::ArrayXd squares = mean;
  for (const auto row : x.array().rowwise()) mean += row.transpose().cast<double>();
  mean /= rows;
  for (const auto row : x.array().rowwise()) squares += (row.transpose().cast<double>() - mean).square();
  const Eigen::ArrayXd deviation = (squares / rows).sqrt();
  return {.centre = mean.cast<float>(),
          .scale = (deviation > kLeastDeviation).select(deviation, 1).cast<float>(),
          .members = {}};
}

Matrix standardised(const Head& head, const Eigen::Ref<const Matrix>& x) {
  Matrix result(x.rows(), x.cols());
  for (Eigen::Index row = 0; row < x.rows(); ++row) {
    const auto centred = x.row(row).transpose() - head.centre;
    result.row(row) = centred.cwiseQuotient(head.scale).cwiseMin(Head::kClip).cwiseMax(-Head::kClip);
  }
  return result;
}

Vector member_logits(const Head::Member& member, Matrix values) {
  for (const Head::Layer& layer : member) {
    require_shape("a layer's weights", layer.weights, values.cols(), layer.bias.size());
    values = values * layer.weights;
    for (auto row : values.rowwise()) row += layer.bias.transpose();
    if (&layer != &member.back()) values = values.cwiseMax(0);
  }
  require_shape("a member's output", values, values.rows(), 1);
  return values;
}

}  // namespace

Head fit_head(const Matrix& x, const Vector& truth, const Vector& weight, const HeadOptions& options) {
  require_shape("truth", truth, x.rows(), 1);
  require_shape("weight", weight, x.rows(), 1);
  require_finite("x", x);
  require_finite("truth", truth);
  for (const float value : weight) require_at_least("a row's weight", value, 0);
  for (const int size : options.hidden) require_at_least("a hidden size", size, 1);
  require_at_least("members", options.members, 1);
  require_at_least("batch_size", options.batch_size, 1);
  require_below("input_dropout", options.input_dropout, 1);

  Head head = measure_columns(x);
  if (weight.sum() > 0) {
    head.members = trainers().fit_members(standardised(head, x), truth, weight / weight.mean(), options);
  }
  return head;
}

Vector head_logits(const Head& head, const Matrix& x) {
  require_shape("x", x, x.rows(), head.centre.size());
  require_shape("the head's scale", head.scale, head.centre.size(), 1);
  require_finite("x", x);
  Vector logits = Vector::Zero(x.rows());
  for (Eigen::Index first = 0; first < x.rows(); first += kBlockRows) {
    const Eigen::Index rows = std::min(kBlockRows, x.rows() - first);
    const Matrix block = standardised(head, x.middleRows(first, rows));
    for (const Head::Member& member : head.members) {
      logits.segment(first, rows) += member_logits(member, block) / static_cast<float>(head.members.size());
    }
  }
  return logits;
}

}  // namespace facetry
