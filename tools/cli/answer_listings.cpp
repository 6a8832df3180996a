#include "tools/cli/answer_listings.h"

#include <fmt/format.h>

#include <map>

#include "catalog/text.h"
#include "project/status.h"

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

/// Throws InputError, with the nearest names, for a subtree that has neither listings nor answers.
CategoryPath known_subtree(Project& project, const std::string& subtree) {
  if (!subtree.empty() && history_of(project, subtree).empty()) std::ignore = project.searched_in(subtree);
  return CategoryPath(subtree);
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
  const std::vector<CategoryStatus> statuses = statuses_of(project, known_subtree(project, subtree));
  const IdleAnswers idle = idle_answers(project, CategoryPath(subtree));
  fmt::print(kRow, "yes", "no", "skipped", "new types", "conflicts", "reserved", "values left", "category");
  for (const CategoryStatus& one : statuses) {
    fmt::print(kRow, one.accepted, one.rejected, one.skipped, one.added_types, one.conflicts, one.reserved,
               fmt::format("{:.0f}", one.values_left), display_name(one.category));
  }
  std::map<std::string, std::size_t> by_person;
  for (const Answer& answer : history_of(project, subtree)) {
    if (answer.undone_at.empty()) ++by_person[answer.by];
  }
  fmt::print("\n");
  for (const auto& [person, answers] : by_person)
    fmt::print("{}: {}\n", person, counted(answers, "answer", "answers"));
  if (const std::size_t count = idle.conflicts.size(); count > 0)
    fmt::print("{} to settle: see --conflicts.\n", counted(count, "conflict", "conflicts"));
  if (const std::size_t count = idle.unmatched.size(); count > 0)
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
  const std::vector<Conflict> conflicts = idle_answers(project, known_subtree(project, subtree)).conflicts;
  for (const Conflict& conflict : conflicts) {
    for (const Answer& answer : conflict) print_answer_line(answer);
    fmt::print("\n");
  }
  fmt::print("{}\n", conflicts.empty()
                         ? "No conflicts."
                         : "None of these counts yet. Choose one of each group with --settle NUMBER.");
}

void print_unmatched(Project& project, const std::string& subtree) {
  const std::vector<Unmatched> all = idle_answers(project, known_subtree(project, subtree)).unmatched;
  for (const auto& [answer, reason] : all) print_answer_line(answer, reason);
  fmt::print(
      "{}\n",
      all.empty()
          ? "Every answer matches."
          : "These are kept, and count again once they match. For what was renamed, use --remap FILE.");
}

}  // namespace facetry
