#include "tagging/crf/chain.h"

#include <algorithm>

namespace facetry {

void Factors::require_ends(const Segment& segment) {
  carry[segment.start] = 0;
  if (segment.end < tokens()) carry[segment.end] = 0;
  for (int token = segment.start + 1; token < segment.end; ++token) first(token) = 0;
}

void Factors::require(const Segment& segment) {
  require_ends(segment);
  for (int token = segment.start; token < segment.end; ++token) {
    inside(token) = 0;
    inside(token)[segment.label] = 1;
  }
}

Factors& Factors::operator*=(const Factors& other) {
  values.array() *= other.values.array();
  carry.array() *= other.carry.array();
  return *this;
}

Lattice::Lattice(Factors factors, const Matrix& transitions)
    : factors_(std::move(factors)),
      transitions_(&transitions),
      forward_(factors_.tokens(), factors_.labels(), 1),
      backward_(forward_),
      scales_(factors_.tokens() + 1) {
  const int tokens = factors_.tokens();
  for (int t = 0; t < tokens; ++t) {
    if (t > 0) forward_.first(t).matrix().noalias() = forward_.last(t - 1).matrix().lazyProduct(transitions);
    forward_.first(t) *= factors_.first(t);
    const float carry = t > 0 ? factors_.carry[t] : 0;
    forward_.inside(t) =
        (forward_.first(t) + carry * forward_.inside(std::max(t - 1, 0))) * factors_.inside(t);
    scales_[t] = forward_.inside(t).sum();
    if (!std::isnormal(scales_[t])) return;
    forward_.inside(t) *= 1 / scales_[t];
    forward_.last(t) = forward_.inside(t) * factors_.last(t);
  }
  scales_[tokens] = forward_.last(tokens - 1).sum();

  const Matrix reversed = transitions.transpose();
  Eigen::RowVectorXf entering(factors_.labels());
  backward_.last(tokens - 1) = 1 / scales_[tokens];
  for (int t = tokens - 1; t >= 0; --t) {
    backward_.inside(t) = factors_.last(t) * backward_.last(t);
    if (t + 1 < tokens) backward_.inside(t) += factors_.carry[t + 1] * backward_.first(t + 1);
    backward_.first(t) = backward_.inside(t) * factors_.inside(t) * (1 / scales_[t]);
    entering = backward_.first(t) * factors_.first(t);
    if (t > 0) backward_.last(t - 1).matrix().noalias() = entering.lazyProduct(reversed);
  }
  probabilities_.values = forward_.values.cwiseProduct(backward_.values);
  is_possible_ = std::isfinite(probabilities_.values.sum());
}

double Lattice::log_total() const { return scales_.cast<double>().array().log().sum(); }

Matrix Lattice::expected_transitions() const {
  const int labels = factors_.labels();
  const int gaps = factors_.tokens() - 1;
  const auto firsts = [&](const RoleTable& table) { return table.values.block(1, labels, gaps, labels); };
  const Matrix entering = firsts(backward_).cwiseProduct(firsts(factors_));
  return (forward_.values.topRightCorner(gaps, labels).transpose() * entering).cwiseProduct(*transitions_);
}

std::vector<Segment> Lattice::segments(float least_probability) const {
  std::vector<Segment> found;
  for (int start = 0; is_possible_ && start < factors_.tokens(); ++start) {
    for (int label = kOutside + 1; label < factors_.labels(); ++label) {
      if (probabilities_.first(start)[label] < least_probability) continue;
      float open = forward_.first(start)[label];
      for (int t = start; t < factors_.tokens(); ++t) {
        open *= (t > start ? factors_.carry[t] : 1) * factors_.inside(t)[label] / scales_[t];
        if (open * backward_.inside(t)[label] < least_probability) break;
        const float probability = open * factors_.last(t)[label] * backward_.last(t)[label];
        if (probability >= least_probability)
          found.push_back({start, t + 1, label, std::min(probability, 1.0F)});
      }
    }
  }
  return found;
}

std::vector<Segment> without_overlaps(std::vector<Segment> segments) {
  std::ranges::sort(segments, {}, [](const Segment& one) {
    return std::tuple(-one.probability, one.start, -one.end, one.label);
  });
  auto kept = segments.begin();
  for (const Segment& segment : segments) {
    if (std::none_of(segments.begin(), kept, [&](const Segment& other) { return other.overlaps(segment); }))
      *kept++ = segment;
  }
  segments.erase(kept, segments.end());
  std::ranges::sort(segments, {}, &Segment::start);
  return segments;
}

}  // namespace facetry
