#pragma once

#include <algorithm>
#include <span>

#include "catalog/parallel.h"
#include "vectors/matrix.h"

namespace facetry {

/// [nodes, columns], of which idle threads compute blocks by `rows_of(some_nodes)`. The blocks are the same
/// at any thread count, and so is the rounding.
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

/// `cell_of(row)` for each row, which idle threads help with.
Vector column_of(int rows, const auto& cell_of) {
  Vector column(rows);
  for_each_block(rows, 8192, [&](int first, int end) {
    for (int row = first; row < end; ++row) column[row] = static_cast<float>(cell_of(row));
  });
  return column;
}

}  // namespace facetry
