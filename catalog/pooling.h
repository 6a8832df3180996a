#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "catalog/shelf.h"

namespace facetry {

/// Small categories that are searched together, under their parent's name.
struct Pool {
  std::string name;
  std::vector<std::string> members;
};

/// Moves the listings of each category that has fewer than `least` to its parent, unless they would be alone
/// there. The categories stay in the order of their paths.
std::vector<Pool> pool_small_categories(std::vector<Shelf>& categories, std::size_t least);

}  // namespace facetry
