#include "labelling/intake.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "catalog/text.h"
#include "labelling/category_intake.h"
#include "labelling/shown_question.h"

namespace facetry {
namespace {

std::string list_faults(const std::string& sheet, const std::vector<RefusedRows::Fault>& faults) {
  std::string message =
      fmt::format("{} has {}, so none of its answers was stored. Mend it and give it again.", sheet,
                  counted(faults.size(), "bad row", "bad rows"));
  for (const RefusedRows::Fault& fault : faults)
    message += fmt::format("\n  row {}: {}", fault.row, fault.problem);
  return message;
}

/// A row comes after the row that its `same_as` names.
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

/// Nothing, for a sheet that was undone whole: that one starts afresh.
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
      const std::string& category = asked.empty() ? row.category : asked.front().category;
      categories.try_emplace(CategoryPath(category), context, category).first->second.take(row, asked);
    } catch (const RowError& error) {
      faults.push_back({row.number, error.what(), error.near_type});
    }
  }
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
    if (!options.is_dry_run) project.answers().add(intake.added);
  });
  return intake;
}

}  // namespace facetry
