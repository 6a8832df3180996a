#include "project/answers/status.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "facetry/input.h"

namespace facetry {

namespace {

/// Returns a subtree's pools, and its categories that have answers of their own in force.
std::map<CategoryPath, std::string> answered_categories(Project& project, const CategoryPath& subtree) {
  std::map<CategoryPath, std::string> names;
  for (const Answer& answer : project.answers().history()) {
    if (const CategoryPath path(answer.question.category); answer.undone_at.empty() && subtree.contains(path))
      names.emplace(path, answer.question.category);
  }
  for (const auto& [path, category] : project.discovery_categories()) {
    if (!category.members.empty() && category.reaches(subtree)) names.emplace(path, category.name);
  }
  return names;
}

/// Returns the categories that have listings, and the past or present pools of which a member has listings.
std::set<CategoryPath> living_categories(Project& project) {
  std::set<CategoryPath> living;
  for (const auto& [path, category] : project.state().categories) living.insert(path);
  for (const auto& [path, pool] : project.past_pools()) {
    const auto has_listings = [&](const std::string& member) {
      return project.state().categories.contains(CategoryPath(member));
    };
    if (std::ranges::any_of(pool.members, has_listings)) living.insert(path);
  }
  return living;
}

CategoryProgress progress_of(Project& project, const std::string& category) {
  const CategoryPath path(category);
  const std::vector<AttributeType> types = project.types_of(category);
  const Decided decided = project.decide(category, types);
  CategoryProgress progress{.category = category,
                            .reserved = static_cast<int>(project.answers().reservations(path).size()),
                            .added_types = static_cast<int>(decided.types.size() - types.size()),
                            .conflicts = decided.conflicts.size()};
  std::map<std::string, Reply::Verdict> verdicts;
  for (const Answer& answer : project.answers().answers_in(path)) {
    if (CategoryPath(answer.question.category) != path) continue;
    Reply::Verdict& verdict = verdicts.try_emplace(answer.question.id, answer.reply.verdict).first->second;
    if (answer.reply.verdict != Reply::Verdict::skip) verdict = answer.reply.verdict;
  }
  for (const auto& [id, verdict] : verdicts)
    ++*std::array{&progress.accepted, &progress.rejected,
                  &progress.skipped}[static_cast<std::size_t>(verdict)];
  if (!project.discovery_categories().contains(path)) return progress;
  for (const ProposedValue& row : project.cache().state(category).findings.values)
    progress.values_left += row.status == Status::accepted ? 0 : row.score;
  return progress;
}

/// Adds the answers that are unmatched because their category has no listings or has left their `applies_to`
/// subtree.
void add_misplaced(Project& project, const CategoryPath& path, bool has_listings,
                   std::vector<Unmatched>& unmatched) {
  for (Answer& answer : project.answers().answers_in(path)) {
    if (answer.reply.verdict == Reply::Verdict::skip || CategoryPath(answer.question.category) != path)
      continue;
    if (!has_listings) {
      unmatched.push_back({std::move(answer), "the category has no listings"});
    } else if (!CategoryPath(answer.scope()).contains(path)) {
      unmatched.push_back({std::move(answer), "the category has left that subtree, but keeps the answer"});
    }
  }
}

}  // namespace

std::vector<CategoryProgress> progress_in(Project& project, const CategoryPath& subtree) {
  std::map<CategoryPath, std::string> names = answered_categories(project, subtree);
  for (const auto& [path, category] : project.discovery_categories()) {
    if (category.reaches(subtree)) names[path] = category.name;
  }
  std::vector<CategoryProgress> all;
  all.reserve(names.size());
  for (const auto& [path, name] : names) all.push_back(progress_of(project, name));
  return all;
}

IdleAnswers find_idle_answers(Project& project, const CategoryPath& subtree) {
  IdleAnswers idle;
  const std::set<CategoryPath> living = living_categories(project);
  std::set<std::vector<std::int64_t>> seen;
  for (const auto& [path, name] : answered_categories(project, subtree)) {
    Decided decided = project.decide(name, project.types_of(name));
    for (Conflict& conflict : decided.conflicts) {
      std::vector<std::int64_t> numbers;
      for (const Answer& answer : conflict) numbers.push_back(answer.number);
      if (seen.insert(numbers).second) idle.conflicts.push_back(std::move(conflict));
    }
    if (living.empty()) continue;  // Restored answers are waiting for their first listings.
    if (living.contains(path)) std::ranges::move(decided.unmatched, std::back_inserter(idle.unmatched));
    add_misplaced(project, path, living.contains(path), idle.unmatched);
  }
  const auto number_of = [](const Unmatched& one) { return one.answer.number; };
  std::ranges::stable_sort(idle.unmatched, {}, number_of);
  idle.unmatched.erase(std::ranges::unique(idle.unmatched, {}, number_of).begin(), idle.unmatched.end());
  return idle;
}

int remap(Project& project, std::span<const Renaming> renamings) {
  std::set<std::pair<std::string, std::string>> checked;
  for (const Answer& before : project.answers().history()) {
    if (!checked.emplace(before.question.category, before.type()).second) continue;
    const Answer now = renamed(before, renamings);
    const auto has_type = [&](const Answer& answer) {
      const std::vector<AttributeType> types = project.types_of(answer.question.category);
      return std::ranges::count(types, comparable(answer.type()),
                                [](const AttributeType& type) { return comparable(type.name); }) > 0;
    };
    const auto is_searched = [&](const Answer& answer) {
      return project.home_of(CategoryPath(answer.question.category)) != nullptr;
    };
    if ((is_searched(before) && !is_searched(now)) ||
        (now.type() != before.type() && has_type(before) && !has_type(now))) {
      throw InputError(fmt::format(
          R"(The reports still have "{}" in {}, and not its new name. Run `discover` on the renamed files first, and then remap.)",
          before.type(), display_name(before.question.category)));
    }
  }
  return project.answers().rename(renamings);
}

Answer settle_conflict(Project& project, std::int64_t number, const std::string& by) {
  const std::vector<Answer> history = project.answers().history();
  const auto kept = std::ranges::find(history, number, &Answer::number);
  if (kept == history.end() || !kept->undone_at.empty() || kept->reply.verdict == Reply::Verdict::skip) {
    throw InputError(fmt::format(
        "Answer {} is no standing answer. List the conflicts again, and choose among their numbers.",
        number));
  }
  Answer settlement{kept->question, kept->reply, by, "settlement", kept->adds_type, true};
  project.answers().add({&settlement, 1});
  return settlement;
}

}  // namespace facetry
