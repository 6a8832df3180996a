#include "gcn/adjacency.h"

#include <gtest/gtest.h>

#include <cmath>

namespace facetry {
namespace {

TEST(NormalisedAdjacency, FollowsKipfsFormula) {
  const Matrix path_and_loner{{0, 1, 0, 0}, {1, 0, 2, 0}, {0, 2, 0, 0}, {0, 0, 0, 0}};
  const float light = 1 / std::sqrt(2.F * 4);
  const float heavy = 2 / std::sqrt(4.F * 3);
  const Matrix expected{{0.5F, light, 0, 0}, {light, 0.25F, heavy, 0}, {0, heavy, 1.F / 3, 0}, {0, 0, 0, 1}};
  EXPECT_TRUE(Matrix(normalised_adjacency(path_and_loner.sparseView())).isApprox(expected));
}

TEST(NormalisedAdjacency, TakesAnEmptyGraph) { EXPECT_EQ(normalised_adjacency({}).rows(), 0); }

}  // namespace
}  // namespace facetry
