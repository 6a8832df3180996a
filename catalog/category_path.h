#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

#include "facetry/input.h"

namespace facetry {

/// A category's place in the tree. Case, spaces, a closing full stop and the level separator (`//` or `>`)
/// do not count.
class CategoryPath {
 public:
  /// Makes the root, which an empty name also stands for.
  CategoryPath() = default;
  explicit CategoryPath(std::string_view name);

  /// Makes the path whose `key()` this is.
  static CategoryPath of_key(std::string_view key);

  [[nodiscard]] bool is_root() const { return levels_.empty(); }

  [[nodiscard]] std::size_t depth() const { return levels_.size(); }

  /// Whether `other` is this category or lies below it.
  [[nodiscard]] bool contains(const CategoryPath& other) const;

  /// Returns the root, every category on the way down, and this category.
  [[nodiscard]] std::vector<CategoryPath> lineage() const;

  /// Returns a text that is the same for every spelling of the path.
  [[nodiscard]] std::string key() const;

  auto operator<=>(const CategoryPath&) const = default;

 private:
  std::vector<std::string> levels_;
};

/// Splits a category's name into its levels, keeping their spelling.
std::vector<std::string> levels_of(std::string_view category);

/// Returns the full names of a category's ancestors, from the top down, followed by its own.
std::vector<std::string> lineage_names(std::string_view category);

/// Returns the full names of a category's ancestors, from the top down.
std::vector<std::string> parents_of(std::string_view category);

/// Returns the name of a category's parent, which is empty at the top level.
std::string parent_of(std::string_view category);

}  // namespace facetry
