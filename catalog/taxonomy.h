#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "catalog/category.h"
#include "catalog/category_path.h"
#include "facetry/input.h"

namespace facetry {

struct Taxonomy {
  struct Entry {
    std::string attribute_type;
    KnownValue value;  ///< Its text is empty if the row only gives the type's policy.
    std::optional<Policy> policy = {};
    std::string type_id = {};

    bool operator==(const Entry&) const = default;
  };

  struct Branch {
    std::string name;  ///< The category's name as the taxonomy spells it.
    std::vector<Entry> entries;
    std::string id = {};

    /// Returns the branch's own types, without those that it inherits.
    [[nodiscard]] std::vector<AttributeType> types() const;
  };

  std::map<CategoryPath, Branch> branches;
  Source source;

  void add(std::string_view category, std::string_view category_id, Entry entry);
  /// Adds all the entries of another taxonomy.
  void add(const Taxonomy& other);

  /// Returns the types and values of a category and its ancestors, each once, in the file's order from the
  /// root down. The policy that is given deepest in the tree wins.
  [[nodiscard]] std::vector<AttributeType> types_of(const CategoryPath& category) const;
  /// Returns the merged types of several categories and their ancestors.
  [[nodiscard]] std::vector<AttributeType> types_of(std::span<const CategoryPath> categories) const;
};

}  // namespace facetry
