#include "cluster/tsne.h"

#include <gtest/gtest.h>

#include "base/random.h"
#include "cluster/distances.h"

namespace facetry {
namespace {

TEST(Tsne, KeepsPlantedGroupsApart) {
  constexpr int kGroups = 5;
  for (const int count : {15, 60, 200}) {
    Random random(count);
    const Matrix centres = random.matrix(kGroups, 30, 1);
    Matrix points = random.matrix(count, 30, 0.4F);
    for (int i = 0; i < count; ++i) points.row(i) += centres.row(i % kGroups);

    Matrix distances = euclidean_distances(tsne(points));
    distances.diagonal().setConstant(1e9F);
    for (int i = 0; i < count; ++i) {
      int nearest = 0;
      distances.row(i).minCoeff(&nearest);
      EXPECT_EQ(nearest % kGroups, i % kGroups) << i << " of " << count;
    }
  }
}

TEST(Tsne, PlacesFewOrEqualPoints) {
  for (int count = 0; count < 6; ++count) {
    const Matrix places = tsne(Matrix::Ones(count, 3));
    EXPECT_EQ(places.rows(), count);
    EXPECT_TRUE(places.allFinite()) << count;
  }
}

}  // namespace
}  // namespace facetry
