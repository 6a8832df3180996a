#pragma once

#include <cstddef>

// What an input file may hold. docs/files.md states them.
namespace facetry {

inline constexpr std::size_t kLargestInput = std::size_t{1} << 30;  ///< Unpacked, unless it is streamed.
inline constexpr std::size_t kLargestRow = std::size_t{16} << 20;
inline constexpr std::size_t kMostColumns = 16'384;
inline constexpr std::size_t kMostCells = 100'000'000;
inline constexpr int kDeepestNesting = 64;

}  // namespace facetry
