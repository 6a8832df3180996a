#include <spdlog/spdlog.h>

#include "base/enums.h"
#include "base/text.h"
#include "facetry/labelling.h"
#include "tools/cli/log.h"
#include "tools/cli/options.h"

namespace facetry {
namespace {

constexpr std::size_t kMostQuestions = 100'000;

ExitStatus run_round(const CommandRequest<RoundOptions>& request) {
  const RoundOptions& options = request.options;
  const auto [questions, sheet, updated] = write_round(options, logged_run(request.threads));
  if (questions.empty()) {
    spdlog::info(
        "There is nothing to ask: every proposal is answered, skipped or reserved. No sheet was written.");
    return log_failures(updated);
  }
  const std::string_view person = trim(options.person);
  const std::string reservation =
      person.empty() ? "" : fmt::format(", reserved for {} for {} days", person, kDaysReserved);
  spdlog::info("Wrote {}{}. When it is filled in, run `facetry label {} {}`.",
               counted(questions.size(), "question", "questions"), reservation, options.project.string(),
               sheet.string());
  fmt::print("{}\n", sheet.string());
  return log_failures(updated);
}

Action define_round(CLI::App& command) {
  const auto request = std::make_shared<CommandRequest<RoundOptions>>();
  RoundOptions& options = request->options;
  add_project_option(command, options.project);
  const CLI::Range counts(std::size_t{1}, kMostQuestions);
  command.add_option("--size", options.size, "The most questions for each category")->check(counts);
  command
      .add_option(
          "--total", options.total,
          "The most questions in all, taken where there is most to gain. Without --size, the default is 100")
      ->check(counts);
  add_category_option(command, options.category);
  command.add_option("--for", options.person, "Reserve the questions for this person")->type_name("NAME");
  command
      .add_option("--sheet", options.sheet,
                  "The file to write, which must be new. It is xlsx unless it is named .csv")
      ->type_name("FILE");
  const auto set_strategy = [&options](const std::string& name) {
    options.strategy = *enum_named<Strategy>(kStrategyNames, name);
  };
  command.add_option_function<std::string>("--strategy", set_strategy, "How to choose the questions")
      ->type_name("NAME")
      ->check(CLI::IsMember(std::vector<std::string>(kStrategyNames.begin(), kStrategyNames.end())));
  command.add_option("--seed", options.seed, "Seed of the random strategy")->capture_default_str();
  add_threads_option(command, request->threads);
  return [request] { return run_round(*request); };
}

const CommandRegistration kRoundCommand("round", {"Write a sheet of the questions most worth answering",
                                                  define_round});

}  // namespace
}  // namespace facetry
