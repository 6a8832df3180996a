#include "catalog/category_path.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "catalog/text.h"

namespace facetry {

CategoryPath::CategoryPath(std::string_view name) : levels_(levels_of(comparable(name))) {
  for (std::string& level : levels_) {
    if (level.ends_with('.')) level.pop_back();
  }
}

bool CategoryPath::contains(const CategoryPath& other) const {
  return std::ranges::mismatch(levels_, other.levels_).in1 == levels_.end();
}

std::vector<CategoryPath> CategoryPath::lineage() const {
  std::vector<CategoryPath> paths(1);
  for (const std::string& level : levels_) {
    paths.push_back(paths.back());
    paths.back().levels_.push_back(level);
  }
  return paths;
}

std::string CategoryPath::key() const { return fmt::to_string(fmt::join(levels_, ">")); }

std::vector<std::string> levels_of(std::string_view category) {
  return split(boost::replace_all_copy(std::string(category), "//", ">"), '>');
}

std::string_view display_name(std::string_view category) {
  return category.empty() ? "(no category)" : category;
}

}  // namespace facetry
