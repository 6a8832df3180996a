#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "catalog/shelf.h"

namespace facetry {

inline constexpr std::size_t kPoolBelow = 5;

/// Small categories that are searched together, under their parent's name.
struct Pool {
  std::string name;
  std::vector<std::string> members;
};

/// A category, and whether it has too few listings to be searched alone.
struct PoolCandidate {
  std::string name;
  bool is_small = false;
};

/// Pools each small category under its parent, unless it would be alone there.
std::vector<Pool> pools_of(std::span<const PoolCandidate> categories);

/// Moves the listings of the categories that have fewer than `least` into their pools. The categories stay in
/// the order of their paths.
std::vector<Pool> pool_small_categories(std::vector<Shelf>& categories, std::size_t least);

/// How many rows spell their category so.
struct CategorySize {
  std::string name;
  std::size_t rows = 0;
};

/// For each spelling, a shard that can be searched alone and gives what the whole feed would: it has all the
/// spellings of a category, and all the categories that may be pooled with it. A shard has about `rows` rows,
/// unless one category has more. They are numbered from 0.
std::vector<int> shards_of(std::span<const CategorySize> spellings, std::size_t rows);

}  // namespace facetry
