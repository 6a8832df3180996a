#pragma once

#include <span>
#include <string>
#include <vector>

#include "catalog/answer.h"
#include "catalog/taxonomy.h"

namespace facetry {

/// A category or a type that has one of the team's ids.
struct NamedId {
  std::string id;
  std::string category;
  std::string type;  ///< Empty for a category.

  auto operator<=>(const NamedId&) const = default;
};

std::vector<NamedId> named_ids(const Taxonomy& taxonomy);

/// Finds the categories and types that have kept their id but changed their name. A parent without an id
/// follows its categories, if they all move together.
std::vector<Renaming> renamings_between(std::span<const NamedId> before, std::span<const NamedId> after);

/// The next two functions give the present form of an earlier name, by applying the renamings of `history` in
/// turn.
std::string present_category(std::string name, std::span<const Renaming> history);
std::string present_type(std::string name, std::span<const Renaming> history);

/// The next two functions apply all the renamings at once, so that two names can be swapped. Where several
/// renamings match, that of the deepest category wins.
std::string renamed_category(const std::string& category, std::span<const Renaming> renamings);
Answer renamed(Answer answer, std::span<const Renaming> renamings);

}  // namespace facetry
