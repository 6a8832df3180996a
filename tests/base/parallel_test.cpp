#include "base/parallel.h"

#include <gmock/gmock.h>

#include <latch>

namespace facetry {
namespace {

constexpr std::array<std::size_t, 3> kUnevenSizes{1, 9, 5};

TEST(Parallel, RunsTheLargestFirst) {
  std::vector<std::size_t> order;
  for_each_largest_first(
      kUnevenSizes, 1, [&](std::size_t i) { order.push_back(i); }, [](std::size_t /*done*/) {});
  EXPECT_THAT(order, testing::ElementsAre(1, 2, 0));
}

TEST(Parallel, RunsSideBySideAndCountsWhatIsDone) {
  std::latch all_started(3);
  std::vector<std::size_t> counts;
  for_each_largest_first(
      kUnevenSizes, 3, [&](std::size_t /*i*/) { all_started.arrive_and_wait(); },
      [&](std::size_t done) { counts.push_back(done); });
  EXPECT_THAT(counts, testing::ElementsAre(1, 2, 3));
}

}  // namespace
}  // namespace facetry
