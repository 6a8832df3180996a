#include "cluster/distances.h"

namespace facetry {

Matrix euclidean_distances(const Matrix& points) {
  // The points are subtracted, because |a|² + |b|² - 2ab would lose the small distances to rounding.
  const Eigen::Index size = points.rows();
  Matrix distances(size, size);
  for (Eigen::Index i = 0; i < size; ++i) {
    distances.row(i).tail(size - i) =
        (points.bottomRows(size - i).rowwise() - points.row(i)).rowwise().norm();
  }
  distances.triangularView<Eigen::StrictlyLower>() = distances.transpose();
  return distances;
}

}  // namespace facetry
