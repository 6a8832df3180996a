#include "project/answers/intake.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.h"
#include "labelling/shown_question.h"
#include "project/answers/category_intake.h"

namespace facetry {
namespace {

std::string list_faults(const std::string& sheet, const std::vector<RefusedRows::Fault>& faults) {
  std::string message =
      fmt::format("{} has {}, so none of its answers was stored. Correct it and give it again.", sheet,
                  counted(faults.size(), "bad row", "bad rows"));
  for (const RefusedRows::Fault& fault : faults)
    message += fmt::format("\n  row {}: {}", fault.row, fault.problem);
  return message;
}

/// Sorts the rows so that each comes after the row that its `same_as` names.
void sort_hosts_first(std::vector<FilledRow>& rows) {
  std::map<std::pair<std::string, std::string>, std::string> hosts;
  for (const FilledRow& row : rows) {
    if (!row.reply.same_as.empty())
      hosts[{row.category, comparable(row.value)}] = comparable(row.reply.same_as);
  }
  std::ranges::stable_sort(rows, {}, [&](const FilledRow& row) {
    std::size_t steps = 0;
    for (std::string host = comparable(row.reply.same_as); !host.empty() && ++steps <= hosts.size();) {
      const auto next = hosts.find({row.category, host});
      host = next == hosts.end() ? "" : next->second;
    }
    return steps;
  });
}

/// Returns the answers that this sheet gave before. A sheet that was undone entirely has none, so that it can
/// be given again.
SheetHistory history_of(const IntakeOptions& options, Project& project) {
  if (!options.may_come_again) return {};
  std::vector<Answer> answers = project.answers().history_of_sheet(options.sheet);
  if (std::ranges::none_of(answers, &std::string::empty, &Answer::undone_at)) return {};
  SheetHistory history;
  for (Answer& answer : answers) {
    std::pair key(answer.question.id, comparable(answer.by));
    history[std::move(key)] = std::move(answer);
  }
  return history;
}

std::string category_of(const FilledRow& row, std::span<const Question> asked, const IntakeContext& context) {
  if (!asked.empty()) return asked.front().category;
  const bool is_current = context.project->home_of(CategoryPath(row.category)) != nullptr;
  return is_current ? row.category : present_category(row.category, context.renamings);
}

/// Refuses unsigned rows that would overturn an answer, because without a name a change of mind cannot be
/// told from a disagreement between two people.
void query_overturnings(const Intake& intake, std::span<const FilledRow> rows, bool is_the_same_file,
                        std::vector<RefusedRows::Fault>& faults) {
  for (const auto& [earlier, later] : intake.overturned) {
    const auto row = std::ranges::find(rows, later.question.id, &FilledRow::id);
    if ((is_the_same_file && earlier.sheet == later.sheet) || row == rows.end() || !row->reviewer.empty())
      continue;
    faults.push_back(
        {row->number,
         fmt::format(
             R"(it would overturn what {0} said in {1}: {2}. Give `by` with the name of who answered: "{0}" to change that answer, or another to make it a conflict.)",
             earlier.by, earlier.sheet, describe(earlier))});
  }
}

Intake interpret_rows(Project& project, std::vector<FilledRow> rows, const IntakeOptions& options) {
  Intake intake;
  const IntakeContext context{&project, &options, project.answers().renamings(), history_of(options, project),
                              &intake};
  std::map<CategoryPath, CategoryIntake> categories;
  std::vector<RefusedRows::Fault> faults;
  sort_hosts_first(rows);
  for (const FilledRow& row : rows) {
    try {
      const std::vector<Question> asked = project.answers().asked(row.id);
      const std::string category = category_of(row, asked, context);
      categories.try_emplace(CategoryPath(category), context, category).first->second.take(row, asked);
    } catch (const RowError& error) {
      faults.push_back({row.number, error.what(), error.near_type});
    }
  }
  for (const auto& [path, category] : categories)
    std::ranges::move(category.overturned(), std::back_inserter(intake.overturned));
  const bool is_the_same_file = project.answers().sheet_path(options.sheet) == options.path;
  if (options.is_name_guessed) query_overturnings(intake, rows, is_the_same_file, faults);
  std::ranges::stable_sort(faults, {}, &RefusedRows::Fault::row);
  if (!faults.empty()) throw RefusedRows(options.sheet, std::move(faults));
  return intake;
}

}  // namespace

RefusedRows::RefusedRows(const std::string& sheet, std::vector<Fault> faults)
    : InputError(list_faults(sheet, faults)), faults_(std::move(faults)) {}

Intake take_answers(Project& project, std::span<const FilledRow> rows, const IntakeOptions& options) {
  Intake intake;
  project.answers().atomically([&] {
    intake = interpret_rows(project, {rows.begin(), rows.end()}, options);
    if (options.is_dry_run || intake.added.empty()) return;
    project.answers().add(intake.added);
    project.answers().set_sheet_path(options.sheet, options.path);
  });
  return intake;
}

}  // namespace facetry
