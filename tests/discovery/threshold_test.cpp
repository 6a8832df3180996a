#include "discovery/threshold.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "base/random.h"

namespace facetry {
namespace {

TEST(Percentile, AgreesWithNumPy) {
  const std::vector values{0.9F, 0.1F, 0.35F, 0.35F, 0.72F, 0.05F, 0.6F};
  // From numpy.percentile(values, percent).
  for (const auto& [percent, expected] :
       {std::pair{0.F, 0.05}, {10, 0.08}, {25, 0.225}, {40, 0.35}, {62.5, 0.5375}, {90, 0.792}, {100, 0.9}}) {
    EXPECT_NEAR(percentile(values, percent), expected, 1e-6) << percent;
  }
}

TEST(Percentile, TakesOneValueOrNone) {
  EXPECT_EQ(percentile({0.3F}, 90), 0.3F);
  EXPECT_EQ(percentile({}, 90), 1);
}

TEST(PromisedCount, MatchesAWorkedExample) {
  // Of the first 2, 3 and 4 rows, 2, 2.8 and 3.4 should be right, give or take 0, 0.4 and 0.63.
  const std::vector probabilities{1.F, 1.F, 0.8F, 0.6F};
  EXPECT_EQ(promised_count(probabilities, 0.84F, 1'000'000), 4);  // Next to no margin.
  EXPECT_EQ(promised_count(probabilities, 0.84F, 200), 3);        // Half a deviation.
  EXPECT_EQ(promised_count(probabilities, 0.84F, 0), 2);          // A whole one.
}

TEST(PromisedCount, LetsNoLongShotRideOnSureRows) {
  std::vector probabilities(100, 1.F);
  probabilities.push_back(0.4F);
  EXPECT_EQ(promised_count(probabilities, 0.9F, 1000), 100);
  EXPECT_EQ(promised_count({}, 0.9F, 1000), 0);
}

TEST(PromisedCount, KeepsItsPromiseAndGrowsWithLaxnessAndDocuments) {
  Random random(0);
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<float> probabilities(random.below(60));
    for (float& probability : probabilities) probability = 1 - random.unit() * random.unit();
    std::ranges::sort(probabilities, std::greater());
    const float precision = 0.6F + 0.4F * random.unit();
    const int documents = random.below(2000);

    const int count = promised_count(probabilities, precision, documents);
    ASSERT_LE(count, std::ssize(probabilities));
    EXPECT_GE(std::accumulate(probabilities.begin(), probabilities.begin() + count, 0.F), precision * count);
    EXPECT_GE(promised_count(probabilities, precision - 0.05F, documents), count);
    EXPECT_GE(promised_count(probabilities, precision, documents + 500), count);
  }
}

}  // namespace
}  // namespace facetry
