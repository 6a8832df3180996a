#include "catalog/pooling.h"

#include <algorithm>
#include <map>

#include "catalog/category_path.h"

namespace facetry {

std::vector<Pool> pool_small_categories(std::vector<Shelf>& categories, std::size_t least) {
  std::map<CategoryPath, Pool> by_parent;
  std::map<CategoryPath, Shelf> by_path;
  for (Shelf& category : categories) {
    const CategoryPath path(category.name);
    if (const std::string parent = parent_of(category.name); category.size() < least && !path.is_root())
      by_parent.try_emplace(CategoryPath(parent), parent).first->second.members.push_back(category.name);
    by_path.emplace(path, std::move(category));
  }

  std::vector<Pool> pools;
  for (auto& [parent, pool] : by_parent) {
    // A small category that takes in its own children stays where it is.
    std::erase_if(pool.members,
                  [&](const std::string& name) { return by_parent.contains(CategoryPath(name)); });
    if (pool.members.size() < (by_path.contains(parent) ? 1U : 2U)) continue;
    Shelf& home = by_path.try_emplace(parent, Shelf{pool.name, {}}).first->second;
    for (const std::string& name : pool.members)
      std::ranges::move(by_path.extract(CategoryPath(name)).mapped().bundles,
                        std::back_inserter(home.bundles));
    pools.push_back({home.name, std::move(pool.members)});
  }
  categories.clear();
  for (auto& [path, category] : by_path) categories.push_back(std::move(category));
  return pools;
}

}  // namespace facetry
