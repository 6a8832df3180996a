#pragma once

#include <tbb/parallel_for.h>

#include <algorithm>
#include <span>

#include "vectors/matrix.h"

namespace facetry {

/// [nodes, columns], of which idle threads compute blocks by `rows_of(some_nodes)`. The blocks are the same
/// at any thread count, and so is the rounding.
Matrix in_row_blocks(std::span<const int> nodes, Eigen::Index columns, Eigen::Index block_rows,
                     const auto& rows_of) {
  Matrix result(std::ssize(nodes), columns);
  tbb::parallel_for(Eigen::Index{0}, result.rows(), block_rows, [&](Eigen::Index first) {
    const Eigen::Index rows = std::min(block_rows, result.rows() - first);
    result.middleRows(first, rows) = rows_of(nodes.subspan(first, rows));
  });
  return result;
}

}  // namespace facetry
