#pragma once

#include <cstdint>

#include "vectors/matrix.h"

namespace facetry {

struct TsneOptions {
  float perplexity = 12;  ///< About how many neighbours a point keeps near. Lowered for few points.
  int steps = 300;
  std::uint64_t seed = 0;
};

/// [points, 2] from [points, dimensions], by exact t-SNE (van der Maaten & Hinton 2008). Each step takes
/// O(points²) time, so it is for a few hundred.
Matrix tsne(const Matrix& points, const TsneOptions& options = {});

}  // namespace facetry
