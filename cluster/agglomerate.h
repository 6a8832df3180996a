#pragma once

#include "cluster/dendrogram.h"
#include "vectors/matrix.h"

namespace facetry {

/// How far apart two clusters are. Ward's method expects Euclidean distances.
enum class Linkage { average, complete, single, ward };

/// Hierarchical clustering by the nearest-neighbour chain, in O(n²) time (Müllner 2011, "Modern hierarchical,
/// agglomerative clustering algorithms"). `distances` is [points, points]; only its upper triangle counts.
Dendrogram agglomerate(Matrix distances, Linkage linkage);

}  // namespace facetry
