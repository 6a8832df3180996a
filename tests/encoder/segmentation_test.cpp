#include "encoder/segmentation.h"

#include <gtest/gtest.h>

#include <cmath>

#include "base/random.h"

namespace facetry {
namespace {

/// Adds the odds of every segmentation from `start` on to its spans, and returns their sum. The tokens before
/// have been segmented with the odds `so_far`.
double enumerate(const Matrix& scores, int start, double so_far, Eigen::ArrayXXd& odds) {
  if (start == scores.rows()) return so_far;
  double total = enumerate(scores, start + 1, so_far, odds);
  for (int width = 0; width < scores.cols() && start + width < scores.rows(); ++width) {
    const double with_span =
        enumerate(scores, start + width + 1, so_far * std::exp(scores(start, width)), odds);
    odds(start, width) += with_span;
    total += with_span;
  }
  return total;
}

TEST(SpanMarginals, EqualASumOverEverySegmentation) {
  Random random(0);
  for (int trial = 0; trial < 50; ++trial) {
    const Matrix scores = random.matrix(1 + random.below(8), 1 + random.below(4), 6);
    Eigen::ArrayXXd odds = Eigen::ArrayXXd::Zero(scores.rows(), scores.cols());
    const double total = enumerate(scores, 0, 1, odds);
    EXPECT_LT((span_marginals(scores).cast<double>().array() - odds / total).abs().maxCoeff(), 1e-5);
  }
}

TEST(SpanMarginals, StayProbabilitiesInALongPassageOfExtremeScores) {
  const Matrix marginals = span_marginals(Random(0).matrix(20'000, 8, 60));
  EXPECT_TRUE(marginals.allFinite());
  EXPECT_GE(marginals.minCoeff(), 0);
  EXPECT_LE(marginals.rowwise().sum().maxCoeff(), 1.0001F);
}

}  // namespace
}  // namespace facetry
