#pragma once

#include <span>
#include <vector>

#include "base/matrix.h"
#include "cluster/dendrogram.h"

namespace facetry {

/// The mean silhouette, from -1 to 1 (Rousseeuw 1987, "Silhouettes"). `distances` is [points, points] and
/// symmetric; labels count from 0. A point alone in its cluster scores 0, as does a single cluster.
float silhouette(const Matrix& distances, std::span<const int> labels);

/// Returns the cut with the best silhouette, and with the fewest clusters among equals. Both bounds are
/// inclusive, and are clamped to 1..points. Trying every cut costs little more than one silhouette.
std::vector<int> cut_by_silhouette(const Dendrogram& tree, const Matrix& distances, int min_clusters,
                                   int max_clusters);

}  // namespace facetry
