#include "tools/cli/answer_listings.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "catalog/text.h"
#include "labelling/status.h"

namespace facetry {
namespace {

std::vector<Answer> history_of(Project& project, const std::string& subtree) {
  std::vector<Answer> answers = project.answers().history();
  const CategoryPath root(subtree);
  std::erase_if(answers, [&](const Answer& answer) {
    const bool is_inherited = !answer.reply.applies_to.empty() && CategoryPath(answer.scope()).contains(root);
    return !is_inherited && !root.contains(CategoryPath(answer.question.category));
  });
  return answers;
}

/// Also of the categories that have answers but no cache.
std::vector<CategoryStatus> statuses_of(Project& project, const std::string& subtree) {
  std::map<CategoryPath, std::string> names;
  for (const std::string& name : project.cache().categories(CategoryPath(subtree))) names.emplace(name, name);
  for (const Answer& answer : history_of(project, subtree)) {
    const CategoryPath path(answer.question.category);
    if (answer.undone_at.empty() && CategoryPath(subtree).contains(path))
      names.emplace(path, answer.question.category);
  }
  if (names.empty() && !subtree.empty())
    searched_categories(project.folder(), subtree);  // Throws, with the nearest names.
  std::vector<CategoryStatus> statuses;
  for (const auto& [path, name] : names) {
    const bool is_searched = project.cache().has(name);
    statuses.push_back(status_of(
        project, is_searched ? project.cache().state(name) : CategoryState{name, 0, {}, {}, {}, {}}));
    if (!is_searched) statuses.back().unmatched.clear();
  }
  return statuses;
}

/// One that spans a subtree comes once.
std::vector<Conflict> conflicts_in(const std::vector<CategoryStatus>& statuses) {
  std::set<std::vector<std::int64_t>> seen;
  std::vector<Conflict> conflicts;
  for (const CategoryStatus& status : statuses) {
    for (const Conflict& conflict : status.conflicts) {
      std::vector<std::int64_t> numbers;
      for (const Answer& answer : conflict) numbers.push_back(answer.number);
      if (seen.insert(numbers).second) conflicts.push_back(conflict);
    }
  }
  return conflicts;
}

std::vector<Unmatched> unmatched_in(Project& project, const std::string& subtree,
                                    const std::vector<CategoryStatus>& statuses) {
  std::vector<Unmatched> all = answers_without_a_category(project, CategoryPath(subtree));
  for (const CategoryStatus& status : statuses)
    all.insert(all.end(), status.unmatched.begin(), status.unmatched.end());
  return all;
}

void print_answer_line(const Answer& answer, std::string_view remark = {}) {
  std::string line = fmt::format("{:>6}  {:.16}Z  {}  {}  {}{}: {}", answer.number, answer.at, answer.by,
                                 answer.sheet, answer.reply.applies_to.empty() ? "" : "all of ",
                                 display_name(answer.scope()), describe(answer));
  if (!answer.reply.note.empty()) line += fmt::format(" (note: {})", one_line(answer.reply.note));
  if (!remark.empty()) line += fmt::format(" [{}]", remark);
  fmt::print("{}\n", line);
}

}  // namespace

void print_progress(Project& project, const std::string& subtree) {
  constexpr std::string_view kRow = "{:>6} {:>6} {:>7} {:>9} {:>9} {:>8} {:>11}  {}\n";
  const std::vector<CategoryStatus> statuses = statuses_of(project, subtree);
  fmt::print(kRow, "yes", "no", "skipped", "new types", "conflicts", "reserved", "values left", "category");
  for (const CategoryStatus& one : statuses) {
    fmt::print(kRow, one.accepted, one.rejected, one.skipped, one.added_types, one.conflicts.size(),
               one.reserved, fmt::format("{:.0f}", one.values_left), display_name(one.category));
  }
  std::map<std::string, std::size_t> by_person;
  for (const Answer& answer : history_of(project, subtree)) {
    if (answer.undone_at.empty()) ++by_person[answer.by];
  }
  fmt::print("\n");
  for (const auto& [person, answers] : by_person)
    fmt::print("{}: {}\n", person, counted(answers, "answer", "answers"));
  if (const std::size_t count = conflicts_in(statuses).size(); count > 0)
    fmt::print("{} to settle: see --conflicts.\n", counted(count, "conflict", "conflicts"));
  if (const std::size_t count = unmatched_in(project, subtree, statuses).size(); count > 0)
    fmt::print("{} anything: see --unmatched.\n",
               counted(count, "answer no longer matches", "answers no longer match"));
}

void print_history(Project& project, const std::string& subtree) {
  for (const Answer& answer : history_of(project, subtree))
    print_answer_line(answer,
                      answer.undone_at.empty() ? "" : fmt::format("undone {:.16}Z", answer.undone_at));
  for (const auto& [category, type, new_name] : project.answers().renamings()) {
    if (type.empty()) fmt::print("Renamed the category {} to {}\n", display_name(category), new_name);
    if (!type.empty())
      fmt::print("Renamed the type {} to {} in {}\n", type, new_name,
                 category.empty() ? "all categories" : category);
  }
}

void print_conflicts(Project& project, const std::string& subtree) {
  const std::vector<Conflict> conflicts = conflicts_in(statuses_of(project, subtree));
  for (const Conflict& conflict : conflicts) {
    for (const Answer& answer : conflict) print_answer_line(answer);
    fmt::print("\n");
  }
  fmt::print("{}\n", conflicts.empty()
                         ? "No conflicts."
                         : "None of these counts yet. Choose one of each group with --settle NUMBER.");
}

void print_unmatched(Project& project, const std::string& subtree) {
  const std::vector<Unmatched> all = unmatched_in(project, subtree, statuses_of(project, subtree));
  for (const auto& [answer, reason] : all) print_answer_line(answer, reason);
  fmt::print(
      "{}\n",
      all.empty()
          ? "Every answer matches."
          : "These are kept, and count again once they match. For what was renamed, use --remap FILE.");
}

}  // namespace facetry
