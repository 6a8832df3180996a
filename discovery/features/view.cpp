#include "discovery/features/view.h"

#include <algorithm>
#include <stdexcept>

#include "discovery/features/row_blocks.h"

namespace facetry {
namespace {

Matrix products(const Matrix& rows, std::span<const int> from, std::span<const int> to) {
  return Matrix(rows(from, Eigen::all)) * Matrix(rows(to, Eigen::all)).transpose();
}

Matrix products(const SparseMatrix& rows, std::span<const int> from, std::span<const int> to) {
  SparseMatrix chosen(std::ssize(to), rows.cols());
  for (int i = 0; i < chosen.rows(); ++i) {
    chosen.startVec(i);
    for (SparseMatrix::InnerIterator cell(rows, to[i]); cell; ++cell)
      chosen.insertBack(i, cell.index()) = cell.value();
  }
  chosen.finalize();
  const SparseMatrix holders = chosen.transpose();
  Matrix result = Matrix::Zero(std::ssize(from), std::ssize(to));
  for (int i = 0; i < result.rows(); ++i) {
    for (SparseMatrix::InnerIterator cell(rows, from[i]); cell; ++cell) {
      for (SparseMatrix::InnerIterator holder(holders, cell.index()); holder; ++holder) {
        result(i, holder.index()) += cell.value() * holder.value();
      }
    }
  }
  return result;
}

}  // namespace

const View& find_view(std::span<const View> views, std::string_view name) {
  const auto found = std::ranges::find(views, name, &View::name);
  if (found == views.end()) throw std::out_of_range("there is no view called " + std::string(name));
  return *found;
}

const Matrix& dense_view(std::span<const View> views, std::string_view name) {
  return std::get<Matrix>(find_view(views, name).rows);
}

Matrix cosines(Matrix rows, std::span<const int> to) {
  rows = unit_rows(std::move(rows));
  return rows * Matrix(rows(to, Eigen::all)).transpose();
}

Matrix similarity(const View& view, std::span<const int> from, std::span<const int> to) {
  return std::visit([&](const auto& rows) { return products(rows, from, to); }, view.rows);
}

Matrix overall_similarity(std::span<const View> views, std::span<const int> from, std::span<const int> to) {
  constexpr Eigen::Index kRowsAtOnce = 256;
  return in_row_blocks(from, std::ssize(to), kRowsAtOnce, [&](std::span<const int> some) {
    Matrix sum = Matrix::Zero(std::ssize(some), std::ssize(to));
    for (const View& view : views) {
      if (view.weight > 0) sum += view.weight * similarity(view, some, to);
    }
    return sum;
  });
}

}  // namespace facetry
