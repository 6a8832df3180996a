#include "catalog/renaming.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"

namespace facetry {
namespace {

const Renaming* deepest_renaming(std::span<const Renaming> renamings, const std::string& category,
                                 const std::string& type) {
  const CategoryPath path(category);
  const std::string wanted = comparable(type);
  const Renaming* deepest = nullptr;
  for (const Renaming& next : renamings) {
    if (next.type.empty() != type.empty() || comparable(next.type) != wanted) continue;
    const CategoryPath root(next.category);
    if (root.contains(path) && (deepest == nullptr || CategoryPath(deepest->category).contains(root)))
      deepest = &next;
  }
  return deepest;
}

/// Adds a move for each parent whose categories have all gone to one new parent.
void add_moved_parents(std::vector<Renaming>& moves, std::span<const NamedId> after) {
  std::set<CategoryPath> settled;
  for (const NamedId& now : after) {
    for (const CategoryPath& path : CategoryPath(now.category).lineage()) settled.insert(path);
  }
  for (const Renaming& move : moves) settled.emplace(move.category);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const Renaming parent{parent_of(moves[i].category), "", parent_of(moves[i].new_name)};
    const CategoryPath from(parent.category);
    const CategoryPath to(parent.new_name);
    if (from.is_root() || to.is_root() || !settled.insert(from).second) continue;
    const auto goes_elsewhere = [&](const Renaming& move) {
      return from.contains(CategoryPath(move.category)) && !to.contains(CategoryPath(move.new_name));
    };
    if (std::ranges::none_of(moves, goes_elsewhere)) moves.push_back(parent);
  }
}

}  // namespace

std::string renamed_category(const std::string& category, std::span<const Renaming> renamings) {
  const Renaming* renaming = deepest_renaming(renamings, category, "");
  if (renaming == nullptr) return category;
  std::string name = renaming->new_name;
  const std::vector<std::string> levels = levels_of(category);
  for (std::size_t i = CategoryPath(renaming->category).depth(); i < levels.size(); ++i)
    name += "//" + levels[i];
  return name;
}

std::vector<NamedId> named_ids(const Taxonomy& taxonomy) {
  std::set<NamedId> ids;
  for (const auto& [path, branch] : taxonomy.branches) {
    if (!branch.id.empty()) ids.insert({branch.id, branch.name, ""});
    for (const Taxonomy::Entry& entry : branch.entries) {
      if (!entry.type_id.empty()) ids.insert({entry.type_id, branch.name, entry.attribute_type});
    }
  }
  return {ids.begin(), ids.end()};
}

std::vector<Renaming> renamings_between(std::span<const NamedId> before, std::span<const NamedId> after) {
  std::multimap<std::string, std::string> categories;  // By id.
  // Types are found by id and category, because their ids may repeat between categories.
  std::multimap<std::pair<std::string, CategoryPath>, std::string> types;
  for (const auto& [id, category, type] : after) {
    if (type.empty()) categories.emplace(id, category);
    if (!type.empty()) types.emplace(std::pair(id, CategoryPath(category)), type);
  }
  // An id that now has two names is ambiguous, and gives no renaming.
  std::vector<Renaming> renamings;
  for (const auto& [id, category, type] : before) {
    if (!type.empty() || categories.count(id) != 1) continue;
    const std::string& name = categories.find(id)->second;
    if (CategoryPath(name) != CategoryPath(category)) renamings.push_back({category, "", name});
  }
  if (!renamings.empty()) {
    add_moved_parents(renamings, after);
    // A category that stays where it was must not move with its parent.
    const std::vector<Renaming> moves = renamings;
    for (const auto& [id, category, type] : before) {
      const bool stays = type.empty() && categories.count(id) == 1 &&
                         CategoryPath(categories.find(id)->second) == CategoryPath(category);
      if (stays && renamed_category(category, moves) != category)
        renamings.push_back({category, "", category});
    }
  }
  const std::vector<Renaming> moves = renamings;
  for (const auto& [id, category, type] : before) {
    if (type.empty()) continue;
    const std::pair place(id, CategoryPath(renamed_category(category, moves)));
    if (types.count(place) == 1 && comparable(types.find(place)->second) != comparable(type))
      renamings.push_back({category, type, types.find(place)->second});
  }
  return renamings;
}

std::string present_category(std::string name, std::span<const Renaming> history) {
  for (const Renaming& renaming : history) name = renamed_category(name, {&renaming, 1});
  return name;
}

std::string present_type(std::string name, std::span<const Renaming> history) {
  for (const Renaming& renaming : history) {
    if (!renaming.type.empty() && comparable(renaming.type) == comparable(name)) name = renaming.new_name;
  }
  return name;
}

Answer renamed(Answer answer, std::span<const Renaming> renamings) {
  for (std::string* type : {&answer.question.attribute_type, &answer.reply.correct_type}) {
    if (type->empty()) continue;
    if (const Renaming* renaming = deepest_renaming(renamings, answer.question.category, *type))
      *type = renaming->new_name;
  }
  answer.question.category = renamed_category(answer.question.category, renamings);
  if (!answer.reply.applies_to.empty())
    answer.reply.applies_to = renamed_category(answer.reply.applies_to, renamings);
  return answer;
}

}  // namespace facetry
