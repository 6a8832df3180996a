#include "tagging/crf/chain.h"

#include <gmock/gmock.h>

#include <functional>
#include <map>

#include "base/random.h"

namespace facetry {
namespace {

constexpr int kChainLabels = 3;

struct RandomChain {
  explicit RandomChain(int seed) {
    Random random(seed);
    factors = Factors(1 + seed % 6, kChainLabels);
    factors.values = random.matrix(factors.tokens(), factors.values.cols(), 2).array().exp();
    factors.carry = random.matrix(factors.tokens(), 1, 1).array().exp();
    transitions = random.matrix(kChainLabels, kChainLabels, 2).array().exp();
    transitions(kOutside, kOutside) = 0;
  }

  /// Calls `take` with every path and its weight.
  void enumerate(const std::function<void(const std::vector<Segment>&, double)>& take,
                 std::vector<Segment> path = {}, double weight = 1) const {
    const int start = path.empty() ? 0 : path.back().end;
    if (start == factors.tokens()) take(path, weight);
    for (int label = 0; label < kChainLabels && start < factors.tokens(); ++label) {
      double open =
          weight * factors.first(start)[label] * (path.empty() ? 1 : transitions(path.back().label, label));
      for (int t = start; t < factors.tokens(); ++t) {
        open *= factors.inside(t)[label] * (t > start ? factors.carry[t] : 1);
        path.push_back({start, t + 1, label});
        enumerate(take, path, open * factors.last(t)[label]);
        path.pop_back();
      }
    }
  }

  [[nodiscard]] double log_total() const { return Lattice(factors, transitions).log_total(); }

  Factors factors;
  Matrix transitions;
};

class Chain : public testing::TestWithParam<int> {
 protected:
  RandomChain chain{GetParam()};
};

TEST_P(Chain, AgreesWithEnumeratingEveryPath) {
  double total = 0;
  std::map<std::array<int, 3>, double> weights;
  chain.enumerate([&](const std::vector<Segment>& path, double weight) {
    total += weight;
    for (const Segment& one : path) weights[{one.start, one.end, one.label}] += weight;
  });
  const Lattice lattice(chain.factors, chain.transitions);
  EXPECT_NEAR(lattice.log_total(), std::log(total), 1e-4);

  constexpr float kLeast = 0.02F;
  std::erase_if(weights, [&](const auto& entry) {
    return entry.first[2] == kOutside || entry.second < kLeast * total;
  });
  const std::vector<Segment> segments = lattice.segments(kLeast);
  EXPECT_EQ(segments.size(), weights.size());
  for (const Segment& one : segments)
    EXPECT_NEAR(one.probability, weights.at({one.start, one.end, one.label}) / total, 1e-4);
}

TEST_P(Chain, ItsProbabilitiesAreTheNumericGradient) {
  const Matrix probabilities = Lattice(chain.factors, chain.transitions).probabilities().values;
  const Matrix transitions = Lattice(chain.factors, chain.transitions).expected_transitions();
  const auto slope_by = [&](float& factor) {
    constexpr float kStep = 0.01F;
    const float original = factor;
    factor = original * std::exp(kStep);
    const double above = chain.log_total();
    factor = original * std::exp(-kStep);
    const double below = chain.log_total();
    factor = original;
    return (above - below) / (2 * kStep);
  };
  for (Eigen::Index i = 0; i < probabilities.size(); ++i)
    EXPECT_NEAR(probabilities(i), slope_by(chain.factors.values(i)), 1e-3);
  for (Eigen::Index i = 0; i < transitions.size(); ++i)
    EXPECT_NEAR(transitions(i), slope_by(chain.transitions(i)), 1e-3);
}

TEST_P(Chain, RequiringASegmentLeavesItsShareOfThePaths) {
  const double before = chain.log_total();
  for (const Segment& segment : Lattice(chain.factors, chain.transitions).segments(0.05F)) {
    Factors evidence(chain.factors.tokens(), kChainLabels);
    evidence.require(segment);
    EXPECT_NEAR(std::exp(Lattice(evidence *= chain.factors, chain.transitions).log_total() - before),
                segment.probability, 1e-4);
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, Chain, testing::Range(0, 12));

TEST(Lattice, StaysInRangeOnALongTextAndKnowsWhenNoPathIsLeft) {
  Factors factors(256, kChainLabels);
  factors.values *= 1e6F;
  const Matrix transitions = Matrix::Ones(kChainLabels, kChainLabels);
  EXPECT_NEAR(Lattice(factors, transitions).probabilities().inside(200).sum(), 1, 1e-3);
  factors.inside(7) = 0;
  EXPECT_FALSE(Lattice(factors, transitions).is_possible());
}

}  // namespace
}  // namespace facetry
