#pragma once

#include "base/matrix.h"

namespace facetry {

/// Returns the distances [points, points] between the rows of `points` [points, dimensions]. They are exactly
/// symmetric, and exactly zero between equal points.
Matrix euclidean_distances(const Matrix& points);

}  // namespace facetry
