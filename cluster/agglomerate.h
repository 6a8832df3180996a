#pragma once

#include "base/matrix.h"
#include "cluster/dendrogram.h"

namespace facetry {

/// How the distance between two clusters is measured. Ward's method expects Euclidean distances.
enum class Linkage { average, complete, single, ward };

/// Hierarchical clustering by the nearest-neighbour chain, in O(n²) time (Müllner 2011, "Modern hierarchical,
/// agglomerative clustering algorithms"). `distances` is [points, points]; only its upper triangle counts.
Dendrogram agglomerate(Matrix distances, Linkage linkage);

}  // namespace facetry
