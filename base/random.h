#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "base/matrix.h"

namespace facetry {

/// The SplitMix64 generator (Steele, Lea & Flood 2014). Unlike the standard distributions, it draws the same
/// numbers with every standard library, and is cheap enough for an inner loop.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  /// Draws an integer from 0 to end - 1.
  int below(std::size_t end) { return static_cast<int>((next() >> 32) * end >> 32); }

  /// Draws a number from 0 up to, but not including, 1.
  float unit() { return static_cast<float>(next() >> 40) * 0x1p-24F; }

  /// Draws a [rows, columns] matrix, uniformly between -bound and bound.
  Matrix matrix(Eigen::Index rows, Eigen::Index columns, float bound) {
    Matrix values(rows, columns);
    for (float& value : values.reshaped<Eigen::RowMajor>()) value = (2 * unit() - 1) * bound;
    return values;
  }

  /// Returns the numbers 0 to size - 1 in random order.
  std::vector<int> permutation(std::size_t size) {
    std::vector<int> order(size);
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t left = size; left > 1; --left) std::swap(order[left - 1], order[below(left)]);
    return order;
  }

 private:
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

}  // namespace facetry
