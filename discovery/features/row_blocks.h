#pragma once

#include <algorithm>
#include <span>

#include "base/matrix.h"
#include "base/parallel.h"

namespace facetry {

/// Builds a matrix [nodes, columns] in parallel, calling `rows_of(some_nodes)` for each block of rows. The
/// blocks are the same at any thread count, and so is the rounding.
Matrix in_row_blocks(std::span<const int> nodes, Eigen::Index columns, Eigen::Index block_rows,
                     const auto& rows_of) {
  Matrix result(std::ssize(nodes), columns);
  for_each_index((result.rows() + block_rows - 1) / block_rows, [&](Eigen::Index block) {
    const Eigen::Index first = block * block_rows;
    const Eigen::Index rows = std::min(block_rows, result.rows() - first);
    result.middleRows(first, rows) = rows_of(nodes.subspan(first, rows));
  });
  return result;
}

/// Builds a column in parallel, calling `cell_of(row)` for each row.
Vector column_of(int rows, const auto& cell_of) {
  Vector column(rows);
  for_each_block(rows, 8192, [&](int first, int end) {
    for (int row = first; row < end; ++row) column[row] = static_cast<float>(cell_of(row));
  });
  return column;
}

}  // namespace facetry
