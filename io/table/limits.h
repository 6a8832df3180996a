#pragma once

#include <cstddef>

// These are the limits on an input file, which docs/files.md states too.
namespace facetry {

inline constexpr std::size_t kLargestInput = std::size_t{1} << 30;  ///< Streamed files may be larger.
inline constexpr std::size_t kLargestRow = std::size_t{16} << 20;
inline constexpr std::size_t kMostColumns = 16'384;
inline constexpr std::size_t kMostCells = 100'000'000;
inline constexpr int kDeepestNesting = 64;

}  // namespace facetry
