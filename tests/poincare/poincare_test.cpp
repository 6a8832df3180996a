#include "poincare/poincare.h"

#include <gtest/gtest.h>

#include <cmath>

#include "tests/vectors/repeatable.h"
#include "tools/papers/reconstruction.h"

namespace facetry {
namespace {

using Edges = std::vector<std::pair<int, int>>;

/// A root, and three levels of three children each.
constexpr int kTreeNodes = 40;
constexpr int kTreeLeaves = 27;

Edges tree_closure() {
  Edges edges;
  for (int node = 1; node < kTreeNodes; ++node) {
    for (int ancestor = node; ancestor > 0;) {
      ancestor = (ancestor - 1) / 3;
      edges.emplace_back(node, ancestor);
    }
  }
  return edges;
}

TEST(PoincareDistance, MatchesTheClosedForm) {
  const Eigen::RowVector2f point(0.3F, 0.4F);
  EXPECT_FLOAT_EQ(poincare_distance(Eigen::RowVector2f::Zero(), point), 2 * std::atanh(0.5F));
  EXPECT_FLOAT_EQ(poincare_distance(-point, point), 4 * std::atanh(0.5F));
  EXPECT_EQ(poincare_distance(point, point), 0);
}

TEST(Poincare, ReconstructsATree) {
  const Edges edges = tree_closure();
  for (const int dimensions : {5, 12}) {
    const Matrix points =
        embed_poincare(kTreeNodes, edges, {.dimensions = dimensions, .epochs = 300, .directed = true});
    EXPECT_EQ(points.cols(), dimensions);
    EXPECT_GT(reconstruction_map(points, edges), 0.9);
  }
}

TEST(Poincare, FindsTheRootWithoutDirections) {
  const Vector radii = embed_poincare(kTreeNodes, tree_closure(), {}).rowwise().norm();
  EXPECT_LT(radii[0], radii.tail(kTreeLeaves).minCoeff());
}

TEST(Poincare, RepeatsInThreads) {
  expect_repeatable_in_threads(
      [](std::uint64_t seed) { return embed_poincare(kTreeNodes, tree_closure(), {.seed = seed}); });
}

TEST(Poincare, KeepsDegenerateGraphsInTheBall) {
  EXPECT_EQ(embed_poincare(0, {}, {}).rows(), 0);
  const std::vector<std::pair<int, Edges>> graphs{{1, {}},
                                                  {1, {{0, 0}}},
                                                  {3, {}},
                                                  {3, {{0, 1}, {0, 1}}},
                                                  {3, {{0, 1}, {1, 2}, {0, 2}}},
                                                  {5, {{0, 1}, {0, 2}, {0, 3}, {0, 4}}}};
  for (const auto& [nodes, edges] : graphs) {
    for (const float rate : {0.3F, 100.F}) {
      const Matrix points = embed_poincare(nodes, edges, {.epochs = 1000, .learning_rate = rate});
      EXPECT_EQ((points.rowwise().norm().array() < 1).count(), nodes);
    }
  }
}

TEST(Poincare, RejectsAnUnknownNode) {
  EXPECT_THROW(embed_poincare(2, Edges{{0, 2}}, {}), std::invalid_argument);
}

}  // namespace
}  // namespace facetry
