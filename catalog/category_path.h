#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

namespace facetry {

/// A category's place in the tree. Case, spaces, a closing full stop and the level separator (`//` or `>`)
/// do not count.
class CategoryPath {
 public:
  /// The root, which is also what an empty name stands for.
  CategoryPath() = default;
  explicit CategoryPath(std::string_view name);

  /// The inverse of `key`.
  static CategoryPath of_key(std::string_view key);

  [[nodiscard]] bool is_root() const { return levels_.empty(); }

  [[nodiscard]] std::size_t depth() const { return levels_.size(); }

  /// Whether `other` is this category or lies below it.
  [[nodiscard]] bool contains(const CategoryPath& other) const;

  /// The root, every category on the way down, and this one.
  [[nodiscard]] std::vector<CategoryPath> lineage() const;

  /// The same text for every spelling.
  [[nodiscard]] std::string key() const;

  auto operator<=>(const CategoryPath&) const = default;

 private:
  std::vector<std::string> levels_;
};

/// The levels of a name, as it spells them.
std::vector<std::string> levels_of(std::string_view category);

/// The names from its top level down to itself.
std::vector<std::string> lineage_names(std::string_view category);

/// Those above it, from the top.
std::vector<std::string> parents_of(std::string_view category);

/// Empty at the top level.
std::string parent_of(std::string_view category);

/// The name, or words that stand in for an empty one in a message.
std::string_view display_name(std::string_view category);

}  // namespace facetry
