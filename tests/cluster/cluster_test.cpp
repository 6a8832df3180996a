#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/random.h"
#include "cluster/agglomerate.h"
#include "cluster/distances.h"
#include "cluster/silhouette.h"

namespace facetry {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::FloatNear;

Matrix seven_points() {
  return euclidean_distances(
      Matrix{{0, 0}, {1, 0.2F}, {0.3F, 1.4F}, {5, 5}, {6.1F, 4.4F}, {9, 0.5F}, {2.9F, 2.6F}});
}

/// What scipy.cluster.hierarchy.linkage gives for the seven points.
const std::map<Linkage, std::vector<Merge>> kSciPyTrees{{Linkage::average,
                                                         {{0, 1, 1.019804F, 2},
                                                          {3, 4, 1.252996F, 2},
                                                          {2, 7, 1.410513F, 3},
                                                          {6, 9, 3.273159F, 4},
                                                          {5, 8, 5.440419F, 3},
                                                          {10, 11, 6.581288F, 7}}},
                                                        {Linkage::complete,
                                                         {{0, 1, 1.019804F, 2},
                                                          {3, 4, 1.252996F, 2},
                                                          {2, 7, 1.431782F, 3},
                                                          {6, 8, 3.671512F, 3},
                                                          {5, 10, 6.451356F, 4},
                                                          {9, 11, 9.013878F, 7}}},
                                                        {Linkage::single,
                                                         {{0, 1, 1.019804F, 2},
                                                          {3, 4, 1.252996F, 2},
                                                          {2, 7, 1.389244F, 3},
                                                          {6, 9, 2.863564F, 4},
                                                          {8, 10, 3.189044F, 6},
                                                          {5, 11, 4.860041F, 7}}},
                                                        {Linkage::ward,
                                                         {{0, 1, 1.019804F, 2},
                                                          {3, 4, 1.252996F, 2},
                                                          {2, 7, 1.518771F, 3},
                                                          {6, 8, 3.904271F, 3},
                                                          {5, 10, 6.822145F, 4},
                                                          {9, 11, 10.951897F, 7}}}};

TEST(EuclideanDistances, AreExactBetweenEqualPointsFarOut) {
  EXPECT_EQ(euclidean_distances(Matrix{{1e4F, 1e4F}, {1e4F + 3, 1e4F + 4}, {1e4F, 1e4F}}),
            (Matrix{{0, 5, 0}, {5, 0, 5}, {0, 5, 0}}));
}

TEST(Agglomerate, GivesSciPysTree) {
  for (const auto& [linkage, expected] : kSciPyTrees) {
    const Dendrogram tree = agglomerate(seven_points(), linkage);
    ASSERT_EQ(tree.merges.size(), expected.size());
    for (int i = 0; const auto& [left, right, height, size] : expected) {
      EXPECT_THAT(tree.merges[i++], FieldsAre(left, right, FloatNear(height, 1e-5F), size));
    }
  }
}

TEST(Agglomerate, UsesEachClusterOnceAmongManyTies) {
  constexpr int kPoints = 100;
  const Matrix grid = Random(0).matrix(kPoints, 2, 3).array().round() / 10;
  for (const auto& [linkage, unused] : kSciPyTrees) {
    std::vector<int> sizes(kPoints, 1);
    for (const Merge& merge : agglomerate(euclidean_distances(grid), linkage).merges) {
      sizes.push_back(std::exchange(sizes.at(merge.left), 0) + std::exchange(sizes.at(merge.right), 0));
      EXPECT_EQ(merge.size, sizes.back());
    }
    EXPECT_EQ(sizes.back(), kPoints);
  }
}

TEST(Agglomerate, RejectsBadDistances) {
  EXPECT_THROW(agglomerate(Matrix::Zero(2, 3), Linkage::average), std::invalid_argument);
  EXPECT_THROW(agglomerate(Matrix::Constant(2, 2, NAN), Linkage::average), std::invalid_argument);
}

TEST(Cut, ByCountOrByHeight) {
  const Dendrogram tree = agglomerate(seven_points(), Linkage::average);
  EXPECT_THAT(cut_into(tree, 3), ElementsAre(0, 0, 0, 1, 1, 2, 0));
  EXPECT_THAT(cut_into(tree, 0), ElementsAre(0, 0, 0, 0, 0, 0, 0));
  EXPECT_THAT(cut_into(tree, 99), ElementsAre(0, 1, 2, 3, 4, 5, 6));
  EXPECT_THAT(cut_at(tree, tree.merges[1].height), ElementsAre(0, 0, 1, 2, 2, 3, 4));
}

TEST(Silhouette, MatchesScikitLearn) {
  EXPECT_NEAR(silhouette(seven_points(), std::vector{0, 0, 0, 1, 1, 2, 0}), 0.526644, 1e-5);
  EXPECT_NEAR(silhouette(seven_points(), std::vector{9, 9, 9, 4, 4, 2, 9}), 0.526644, 1e-5);
}

TEST(CutBySilhouette, RecoversPlantedClusters) {
  Matrix points = Random(0).matrix(60, 5, 1);
  std::vector<int> planted;
  for (auto point : points.rowwise()) point[planted.emplace_back(planted.size() % 5)] += 10;
  const Matrix distances = euclidean_distances(points);
  EXPECT_EQ(cut_by_silhouette(agglomerate(distances, Linkage::ward), distances, 1, 60), planted);
}

TEST(CutBySilhouette, AgreesWithScoringEachCutAfresh) {
  constexpr int kMost = 40;
  const Matrix distances = euclidean_distances(Random(0).matrix(80, 3, 1));
  const Dendrogram tree = agglomerate(distances, Linkage::average);
  std::vector<std::vector<int>> cuts;
  for (int fewest = kMost; fewest >= 1; --fewest) {
    cuts.push_back(cut_into(tree, fewest));
    EXPECT_EQ(cut_by_silhouette(tree, distances, fewest, kMost),
              std::ranges::max(cuts, {}, [&](const auto& cut) { return silhouette(distances, cut); }));
  }
}

TEST(CutBySilhouette, CopesWithFewOrEqualPoints) {
  for (const int points : {0, 1, 2, 20}) {
    const Matrix distances = euclidean_distances(Matrix::Zero(points, 3));
    const std::vector<int> labels = cut_by_silhouette(agglomerate(distances, Linkage::ward), distances, 1, 5);
    EXPECT_EQ(labels, std::vector<int>(points, 0));
    EXPECT_EQ(silhouette(distances, labels), 0);
  }
}

}  // namespace
}  // namespace facetry
