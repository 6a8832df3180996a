#pragma once

#include "vectors/matrix.h"

namespace facetry {

/// [points, points] from [points, dimensions]: exactly symmetric, and exactly zero between equal points.
Matrix euclidean_distances(const Matrix& points);

}  // namespace facetry
