#include <spdlog/spdlog.h>

#include <algorithm>
#include <memory>

#include "catalog/file.h"
#include "catalog/text.h"
#include "project/round.h"
#include "tools/cli/command.h"
#include "tools/cli/options.h"
#include "tools/cli/update_summary.h"

namespace facetry {
namespace {

constexpr std::size_t kUsualTotal = 100;
constexpr std::size_t kMostQuestions = 100'000;

struct RoundRequest {
  std::filesystem::path project;
  std::string subtree;
  std::filesystem::path sheet;
  RoundOptions options;
  int threads = 1;
};

/// Each of a project's sheets has a name of its own, so that it can be undone by that name.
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

ExitStatus run_round(RoundRequest request) {
  RoundOptions& options = request.options;
  if (options.total == 0) options.total = options.size == 0 ? kUsualTotal : kMostQuestions;
  if (options.size == 0) options.size = options.total;
  options.person = trim(options.person);
  Project project(Project::existing(request.project));
  const ExitStatus status = refresh_and_log(project, request.threads);
  const std::vector<std::string> categories = project.searched_in(request.subtree);

  Sheet sheet;
  // No one else picks meanwhile, and nothing is reserved unless the sheet is written.
  project.answers().atomically([&] {
    sheet = compose_round(project, categories, options);
    if (sheet.questions.empty()) return;
    if (request.sheet.empty()) request.sheet = free_sheet_name(project, options.person);
    project.answers().ask(sheet.questions, options.person);
    write_sheet(sheet, request.sheet);
  });
  if (sheet.questions.empty()) {
    spdlog::info(
        "There is nothing to ask: every proposal is answered, skipped or reserved. No sheet was written.");
    return status;
  }
  spdlog::info("Wrote {}{}. When it is filled in, run `facetry label {} {}`.",
               counted(sheet.questions.size(), "question", "questions"),
               options.person.empty()
                   ? ""
                   : fmt::format(", reserved for {} for {} days", options.person, AnswerStore::kDaysReserved),
               request.project.string(), request.sheet.string());
  fmt::print("{}\n", request.sheet.string());
  return status;
}

Action define_round(CLI::App& command) {
  const auto request = std::make_shared<RoundRequest>();
  RoundOptions& options = request->options;
  add_project_option(command, request->project);
  const CLI::Range counts(std::size_t{1}, kMostQuestions);
  command.add_option("--size", options.size, "Questions for each category")->check(counts);
  command
      .add_option("--total", options.total,
                  "Questions in all, where there is most to gain. 100 if neither is given")
      ->check(counts);
  command.add_option("--category", request->subtree, "Only this category and those below it")
      ->type_name("PATH");
  command.add_option("--for", options.person, "Reserve the questions for this person")->type_name("NAME");
  command.add_option("--sheet", request->sheet, "The file to write: xlsx, unless it is named .csv")
      ->type_name("FILE");
  const auto set_strategy = [&options](const std::string& name) {
    options.strategy =
        static_cast<Strategy>(std::ranges::find(kStrategyNames, name) - kStrategyNames.begin());
  };
  command.add_option_function<std::string>("--strategy", set_strategy, "How to choose the questions")
      ->type_name("NAME")
      ->check(CLI::IsMember(std::vector<std::string>(kStrategyNames.begin(), kStrategyNames.end())));
  command.add_option("--seed", options.seed, "For the random strategy")->capture_default_str();
  add_threads_option(command, request->threads);
  return [request] { return run_round(*request); };
}

const CommandRegistration kRoundCommand("round", {"Write a sheet of the questions most worth answering",
                                                  define_round});

}  // namespace
}  // namespace facetry
