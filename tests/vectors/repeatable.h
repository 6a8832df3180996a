#pragma once

#include <gtest/gtest.h>

#include <future>
#include <vector>

namespace facetry {

/// Expects `stage(seed)` to give the same matrix alone as beside other calls, and another for another seed.
template <typename Stage>
void expect_repeatable_in_threads(const Stage& stage) {
  constexpr int kThreads = 4;
  const std::vector alone{stage(0), stage(1)};
  EXPECT_NE(alone[0], alone[1]);

  std::vector<std::future<decltype(stage(0))>> together;
  together.reserve(kThreads);
  for (int i = 0; i < kThreads; ++i) together.push_back(std::async(std::launch::async, stage, i % 2));
  for (int i = 0; i < kThreads; ++i) EXPECT_EQ(together[i].get(), alone[i % 2]);
}

}  // namespace facetry
