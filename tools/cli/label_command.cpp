#include <spdlog/spdlog.h>

#include <algorithm>
#include <memory>

#include "catalog/text.h"
#include "project/intake.h"
#include "tools/cli/command.h"
#include "tools/cli/options.h"
#include "tools/cli/update_summary.h"

namespace facetry {
namespace {

struct LabelRequest {
  std::filesystem::path project;
  std::filesystem::path sheet;
  Encoding encoding;
  IntakeOptions options;
  int threads = 1;
};

void log_intake(const Intake& intake, const IntakeOptions& options) {
  const auto count = [&](Reply::Verdict verdict) {
    return std::ranges::count(intake.added, verdict,
                              [](const Answer& answer) { return answer.reply.verdict; });
  };
  if (options.is_dry_run) {
    for (const Answer& answer : intake.added)
      fmt::print("{}: {}\n", display_name(answer.scope()), describe(answer));
  }
  spdlog::info("{} {} from {}: {} yes, {} no, {} skipped.", options.is_dry_run ? "Would store" : "Stored",
               counted(intake.added.size(), "answer", "answers"), options.sheet, count(Reply::Verdict::yes),
               count(Reply::Verdict::no), count(Reply::Verdict::skip));
  if (intake.repeated > 0)
    spdlog::info("{} stored already.", counted(intake.repeated, "answer was", "answers were"));
  if (intake.left_undone > 0) {
    spdlog::info(
        "{} undone. To give that again, save the sheet under another name.",
        counted(intake.left_undone, "answer that was undone stays", "answers that were undone stay"));
  }
  for (const auto& [earlier, later] : intake.overturned) {
    spdlog::warn("This overturns what {} said in {}: {}. Now {}.", earlier.by, earlier.sheet,
                 describe(earlier), describe(later));
  }
  for (const auto& [type, category] : intake.new_types)
    spdlog::info("New type \"{}\" in {}.", type, display_name(category));
}

ExitStatus run_label(LabelRequest request) {
  Project project(Project::existing(request.project));
  std::vector<FilledRow> rows = read_sheet(request.sheet, request.encoding);
  IntakeOptions& options = request.options;
  options.sheet = request.sheet.filename();
  options.by = trim(options.by);
  if (options.by.empty()) {
    options.by = login_name();
    options.is_name_guessed = true;
  } else {
    for (FilledRow& row : rows) row.reviewer.clear();
  }
  log_intake(take_answers(project, rows, options), options);
  if (options.is_dry_run) return ExitStatus::done;
  const ExitStatus status = refresh_and_log(project, request.threads);
  if (project.searched().empty())
    spdlog::info("The next `facetry discover` puts the answers in the reports.");
  log_attention(project.folder());
  return status;
}

Action define_label(CLI::App& command) {
  const auto request = std::make_shared<LabelRequest>();
  add_project_option(command, request->project);
  command.add_option("SHEET", request->sheet, "A sheet from `facetry round`, as xlsx or CSV")
      ->type_name("")
      ->required();
  command
      .add_option("--by", request->options.by,
                  "Who answered. The default is the sheet's reviewer, or else you")
      ->type_name("NAME");
  command
      .add_option("--new-type", request->options.new_types,
                  "A new type that is meant, though its name is nearly an existing one")
      ->type_name("NAME")
      ->allow_extra_args(false);
  command.add_flag("--dry-run", request->options.is_dry_run,
                   "Check the sheet and show what it says, but store nothing");
  add_encoding_option(command, request->encoding);
  add_threads_option(command, request->threads);
  return [request] { return run_label(*request); };
}

const CommandRegistration kLabelCommand("label",
                                        {"Store a sheet's answers, and update the reports", define_label});

}  // namespace
}  // namespace facetry
