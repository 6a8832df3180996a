#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "catalog/category.h"
#include "catalog/category_path.h"
#include "catalog/encoding.h"
#include "catalog/source.h"

namespace facetry {

struct Taxonomy {
  struct Entry {
    std::string attribute_type;
    KnownValue value;  ///< Without a text if the row only gives the type's policy.
    std::optional<Policy> policy = {};
    std::string type_id = {};

    bool operator==(const Entry&) const = default;
  };

  struct Branch {
    std::string name;  ///< As the taxonomy spells it.
    std::vector<Entry> entries;
    std::string id = {};

    /// Without what it inherits.
    [[nodiscard]] std::vector<AttributeType> types() const;
  };

  std::map<CategoryPath, Branch> branches;
  Source source;

  void add(std::string_view category, std::string_view category_id, Entry entry);
  /// Adds all the entries of another taxonomy.
  void add(const Taxonomy& other);

  /// The category's own types and values and those of all above it, each once, in the file's order from
  /// the root down. The policy that is given lowest holds.
  [[nodiscard]] std::vector<AttributeType> types_of(const CategoryPath& category) const;
  /// The same for several categories together.
  [[nodiscard]] std::vector<AttributeType> types_of(std::span<const CategoryPath> categories) const;
};

/// With a row for each value, or a column for each type. Throws InputError.
Taxonomy read_taxonomy(const std::filesystem::path& path, const Encoding& encoding = {});

}  // namespace facetry
