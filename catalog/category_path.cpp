#include "catalog/category_path.h"

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>

#include <algorithm>

#include "base/text.h"

namespace facetry {

CategoryPath::CategoryPath(std::string_view name) : levels_(levels_of(comparable(name))) {
  for (std::string& level : levels_) {
    if (level.ends_with('.')) level.pop_back();
  }
}

CategoryPath CategoryPath::of_key(std::string_view key) {
  CategoryPath path;
  if (!key.empty()) boost::split(path.levels_, key, [](char c) { return c == '>'; });
  return path;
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

std::vector<std::string> lineage_names(std::string_view category) {
  std::vector<std::string> names = levels_of(category);
  for (std::size_t i = 1; i < names.size(); ++i) names[i] = names[i - 1] + "//" + names[i];
  return names;
}

std::vector<std::string> parents_of(std::string_view category) {
  std::vector<std::string> names = lineage_names(category);
  if (!names.empty()) names.pop_back();
  return names;
}

std::string parent_of(std::string_view category) {
  const std::vector<std::string> parents = parents_of(category);
  return parents.empty() ? "" : parents.back();
}

std::string_view display_name(std::string_view category) {
  return category.empty() ? "(no category)" : category;
}

}  // namespace facetry
