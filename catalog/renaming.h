#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "catalog/answer.h"
#include "catalog/encoding.h"
#include "catalog/taxonomy.h"

namespace facetry {

/// A new name for a category with all below it or, if `type` is given, for that type in that subtree.
struct Renaming {
  std::string category;
  std::string type;
  std::string new_name;

  bool operator==(const Renaming&) const = default;
};

/// A table of `category`, `attribute_type`, `new_category` and `new_attribute_type`. Throws InputError.
std::vector<Renaming> read_renamings(const std::filesystem::path& path, const Encoding& encoding = {});

/// A category or a type that has one of the team's ids.
struct NamedId {
  std::string id;
  std::string category;
  std::string type;  ///< Empty for a category.

  auto operator<=>(const NamedId&) const = default;
};

std::vector<NamedId> named_ids(const Taxonomy& taxonomy);

/// What has kept its id but not its name. A parent without an id follows its categories, if all move
/// together.
std::vector<Renaming> renamings_between(std::span<const NamedId> before, std::span<const NamedId> after);

/// A name from any earlier time, after all the renamings in `history`.
std::string present_category(std::string name, std::span<const Renaming> history);
std::string present_type(std::string name, std::span<const Renaming> history);

/// These apply all the renamings at once, so that two names can be swapped. The deepest that matches a name
/// holds.
std::string renamed_category(const std::string& category, std::span<const Renaming> renamings);
Answer renamed(Answer answer, std::span<const Renaming> renamings);

}  // namespace facetry
