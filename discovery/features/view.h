#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "base/matrix.h"

namespace facetry {

/// One respect in which spans can be similar. A view has a row for each span, of length 1 or 0.
struct View {
  std::string name;
  float weight = 0;  ///< The view's share in the overall similarity.
  std::variant<Matrix, SparseMatrix> rows;
};

/// Both functions throw std::out_of_range if there is no such view.
const View& find_view(std::span<const View> views, std::string_view name);
const Matrix& dense_view(std::span<const View> views, std::string_view name);

/// Returns [rows, to]: the cosines between all the rows and some of them.
Matrix cosines(Matrix rows, std::span<const int> to);

/// Returns [from, to]: the cosines between two lists of spans.
Matrix similarity(const View& view, std::span<const int> from, std::span<const int> to);

/// Returns [from, to]: the weighted sum of the views' cosines.
Matrix overall_similarity(std::span<const View> views, std::span<const int> from, std::span<const int> to);

}  // namespace facetry
