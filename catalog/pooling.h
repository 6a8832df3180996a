#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "facetry/input.h"

namespace facetry {

/// A category that is or has been in a pool.
struct PoolMember {
  std::string pool;
  std::string member;
  /// The time of the last answer that was given before the category left the pool. Empty while all the pool's
  /// answers hold in it.
  std::string left_at;
};

/// A category, and whether it has too few listings to be searched alone.
struct PoolCandidate {
  std::string name;
  bool is_small = false;
};

/// Pools each small category under its parent, unless it would be alone there.
std::vector<Pool> pools_of(std::span<const PoolCandidate> categories);

/// One spelling of a category's name, and the number of rows that use it.
struct CategorySize {
  std::string name;
  std::size_t rows = 0;
};

/// Returns a shard number, from 0, for each spelling. A shard holds all the spellings of a category and all
/// the categories that may be pooled with it, so searching it alone gives what the whole feed would. A shard
/// has about `rows` rows, unless one category has more.
std::vector<int> shards_of(std::span<const CategorySize> spellings, std::size_t rows);

}  // namespace facetry
