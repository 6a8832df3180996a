#include "discovery/features/feature_table.h"

#include <algorithm>
#include <numeric>

#include "base/parallel.h"

namespace facetry {

void FeatureTable::add(std::string name, Vector column) {
  names_.push_back(std::move(name));
  columns_.push_back(std::move(column));
}

void FeatureTable::add(std::string_view prefix, const FeatureTable& other) {
  for (std::size_t i = 0; i < other.names_.size(); ++i)
    add(std::string(prefix) + other.names_[i], other.columns_[i]);
}

void FeatureTable::set(std::string_view name, Vector column) {
  columns_.at(std::ranges::find(names_, name) - names_.begin()) = std::move(column);
}

const Vector& FeatureTable::operator[](std::string_view name) const {
  return columns_.at(std::ranges::find(names_, name) - names_.begin());
}

FeatureTable FeatureTable::rows(std::span<const int> chosen) const {
  FeatureTable table;
  for (std::size_t i = 0; i < names_.size(); ++i) table.add(names_[i], columns_[i](chosen));
  return table;
}

FeatureTable FeatureTable::columns(std::span<const std::string_view> chosen) const {
  FeatureTable table;
  for (const std::string_view name : chosen) table.add(std::string(name), (*this)[name]);
  return table;
}

Matrix FeatureTable::matrix(std::span<const std::string> chosen) const {
  std::vector<const Vector*> columns;
  columns.reserve(chosen.size());
  for (const std::string& name : chosen) columns.push_back(&(*this)[name]);
  Matrix cells(columns_.empty() ? 0 : columns_[0].size(), std::ssize(columns));
  constexpr int kBlock = 64;  // This many rows stay in the cache while every column is written.
  for_each_block(static_cast<int>(cells.rows()), 256 * kBlock, [&](int first, int end) {
    for (int row = first; row < end; row += kBlock) {
      const int rows = std::min(kBlock, end - row);
      for (int i = 0; i < cells.cols(); ++i) cells.col(i).segment(row, rows) = columns[i]->segment(row, rows);
    }
  });
  return cells;
}

std::vector<int> all_indices(Eigen::Index count) {
  std::vector<int> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

std::vector<int> highest(const Vector& scores, Eigen::Index count) {
  std::vector<int> order = all_indices(scores.size());
  count = std::min(count, scores.size());
  std::partial_sort(order.begin(), order.begin() + count, order.end(),
                    [&](int a, int b) { return scores[a] != scores[b] ? scores[a] > scores[b] : a < b; });
  order.resize(count);
  return order;
}

Vector sigmoid(const Vector& logits) { return (1 + (-logits.array()).exp()).inverse(); }

Vector logit(const Vector& probabilities) {
  const Eigen::ArrayXf kept = probabilities.array().max(1e-4F).min(1 - 1e-4F);
  return (kept / (1 - kept)).log();
}

Matrix standardised(Matrix columns) {
  if (columns.size() == 0) return columns;
  columns.rowwise() -= columns.colwise().mean().eval();
  columns.array().rowwise() /= (columns.array().square().colwise().mean().sqrt() + 1e-3F).eval();
  return columns;
}

}  // namespace facetry
