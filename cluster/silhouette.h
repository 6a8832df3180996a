#pragma once

#include <span>
#include <vector>

#include "cluster/dendrogram.h"
#include "vectors/matrix.h"

namespace facetry {

/// The mean silhouette, from -1 to 1 (Rousseeuw 1987, "Silhouettes"). `distances` is [points, points] and
/// symmetric; labels count from 0. A point alone in its cluster scores 0, as does a single cluster.
float silhouette(const Matrix& distances, std::span<const int> labels);

/// The `cut_into` with the best silhouette, and the fewest clusters among equals. Both bounds are inclusive,
/// and are clamped to 1..points. Trying them all costs little more than one silhouette.
std::vector<int> cut_by_silhouette(const Dendrogram& tree, const Matrix& distances, int min_clusters,
                                   int max_clusters);

}  // namespace facetry
