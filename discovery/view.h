#pragma once

#include <span>
#include <string>
#include <variant>

#include <string_view>
#include "vectors/matrix.h"

namespace facetry {

/// One respect in which spans can be alike. Its rows have length 1 or 0, one for each span.
struct View {
  std::string name;
  float weight = 0;  ///< Its share in the overall similarity.
  std::variant<Matrix, SparseMatrix> rows;
};

/// Throw std::out_of_range if there is no such view.
const View& find_view(std::span<const View> views, std::string_view name);
const Matrix& dense_view(std::span<const View> views, std::string_view name);

/// [rows, to]: the cosines between all the rows and some of them.
Matrix cosines(Matrix rows, std::span<const int> to);

/// [from, to]: the cosines between two lists of spans.
Matrix similarity(const View& view, std::span<const int> from, std::span<const int> to);

/// The views' cosines, weighted.
Matrix overall_similarity(std::span<const View> views, std::span<const int> from, std::span<const int> to);

}  // namespace facetry
