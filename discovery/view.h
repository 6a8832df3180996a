#pragma once

#include <span>
#include <string>
#include <variant>

#include "vectors/matrix.h"

namespace facetry {

/// One respect in which spans can be alike. Its rows have length 1 or 0, one for each span.
struct View {
  std::string name;
  float weight = 0;  ///< Its share in the overall similarity.
  std::variant<Matrix, SparseMatrix> rows;
};

/// [from, to]: the cosines between two lists of spans.
Matrix similarity(const View& view, std::span<const int> from, std::span<const int> to);

/// The views' cosines, weighted.
Matrix overall_similarity(std::span<const View> views, std::span<const int> from, std::span<const int> to);

}  // namespace facetry
