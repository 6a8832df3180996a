#include "catalog/pooling.h"

#include <algorithm>
#include <map>

#include "catalog/category_path.h"

namespace facetry {

std::vector<Pool> pools_of(std::span<const PoolCandidate> categories) {
  std::map<CategoryPath, Pool> by_parent;
  std::map<CategoryPath, std::string> names;
  for (const auto& [name, is_small] : categories) {
    const CategoryPath path(name);
    if (const std::string parent = parent_of(name); is_small && !path.is_root())
      by_parent.try_emplace(CategoryPath(parent), parent).first->second.members.push_back(name);
    names.emplace(path, name);
  }

  std::vector<Pool> pools;
  for (auto& [parent, pool] : by_parent) {
    // A small category that takes in its own children stays where it is.
    std::erase_if(pool.members,
                  [&](const std::string& name) { return by_parent.contains(CategoryPath(name)); });
    const auto own_name = names.find(parent);
    if (pool.members.size() < (own_name != names.end() ? 1U : 2U)) continue;
    pools.push_back({own_name != names.end() ? own_name->second : pool.name, std::move(pool.members)});
  }
  return pools;
}

std::vector<int> shards_of(std::span<const CategorySize> spellings, std::size_t rows) {
  // This limit is well above the default for pooling, since rows without a title do not count as listings.
  constexpr std::size_t kMayBePooled = 100;
  // A category takes a second or two however small it is.
  constexpr std::size_t kLeastCost = 2000;
  std::map<CategoryPath, std::size_t> sizes;
  for (const auto& [name, count] : spellings) sizes[CategoryPath(name)] += count;
  std::map<CategoryPath, CategoryPath> homes;
  std::map<CategoryPath, std::size_t> costs;
  for (const auto& [path, size] : sizes) {  // A parent comes before its children.
    CategoryPath home = size < kMayBePooled && !path.is_root() ? path.lineage()[path.depth() - 1] : path;
    if (const auto parents = homes.find(home); parents != homes.end()) home = parents->second;
    costs[home] += std::max(size, kLeastCost);
    homes.emplace(path, std::move(home));
  }
  std::map<CategoryPath, int> shard_of_home;
  int shard = 0;
  for (std::size_t filled = 0; const auto& [home, cost] : costs) {
    if (filled > 0 && filled + cost > rows) {
      ++shard;
      filled = 0;
    }
    filled += cost;
    shard_of_home[home] = shard;
  }
  std::vector<int> shards;
  shards.reserve(spellings.size());
  for (const CategorySize& spelling : spellings)
    shards.push_back(shard_of_home.at(homes.at(CategoryPath(spelling.name))));
  return shards;
}

}  // namespace facetry
