#pragma once

#include <cstdint>

#include "base/matrix.h"

namespace facetry {

struct TsneOptions {
  /// About how many neighbours each point keeps near. A lower value is used when points are few.
  float perplexity = 12;

  int steps = 300;
  std::uint64_t seed = 0;
};

/// Places `points` [points, dimensions] in the plane by exact t-SNE (van der Maaten & Hinton 2008), and
/// returns [points, 2]. Each step takes O(points²) time, which suits a few hundred points.
Matrix tsne(const Matrix& points, const TsneOptions& options = {});

}  // namespace facetry
