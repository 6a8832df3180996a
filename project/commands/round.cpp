#include <fmt/format.h>

#include <set>

#include "base/file.h"
#include "base/text.h"
#include "facetry/labelling.h"
#include "project/answers/round.h"
#include "project/reports/reports.h"

namespace facetry {
namespace {

constexpr std::size_t kUsualTotal = 100;

/// Returns an unused name for a sheet. Names must be unique, as a sheet's answers are undone by its name.
std::filesystem::path free_sheet_name(Project& project, std::string person) {
  std::set<std::string> used;
  for (const Answer& answer : project.answers().history()) used.insert(answer.sheet);
  std::erase_if(person, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; });
  const std::filesystem::path folder = project.folder() / "rounds";
  prepare_output_folder(folder);
  for (int number = 1;; ++number) {
    const std::string name = fmt::format("round-{}{}{}.xlsx", number, person.empty() ? "" : "-", person);
    if (!exists(folder / name) && !used.contains(name)) return folder / name;
  }
}

}  // namespace

RoundResult write_round(const RoundOptions& options, const RunOptions& run) {
  QueueOptions queue{options.size, options.total, std::string(trim(options.person)), options.strategy,
                     options.seed};
  if (queue.total == 0) queue.total = queue.size == 0 ? kUsualTotal : SIZE_MAX;
  if (queue.size == 0) queue.size = queue.total;
  Project project(Project::existing(options.project));
  RoundResult result{{}, {}, refresh_reports(project, run)};
  const std::vector<std::string> categories = project.searched_in(options.category);
  // The transaction keeps two rounds from picking the same questions, and reserves none unless the sheet is
  // written.
  project.answers().atomically([&] {
    Sheet sheet = compose_round(project, categories, queue);
    if (sheet.questions.empty()) return;
    result.sheet = options.sheet.empty() ? free_sheet_name(project, queue.person) : options.sheet;
    project.answers().ask(sheet.questions, queue.person);
    write_sheet(sheet, result.sheet);
    result.questions = std::move(sheet.questions);
  });
  return result;
}

}  // namespace facetry
