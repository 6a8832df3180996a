#include <fmt/format.h>

#include "facetry/labelling.h"
#include "tools/cli/log.h"
#include "tools/cli/options.h"

namespace facetry {
namespace {

ExitStatus run_label(const CommandRequest<LabelOptions>& request) {
  const auto [intake, updated] = label(request.options, logged_run(request.threads));
  if (request.options.dry_run) {
    for (const Answer& answer : intake.added)
      fmt::print("{}: {}\n", display_name(answer.scope()), describe(answer));
  } else {
    log_attention(request.options.project);
  }
  return log_failures(updated);
}

Action define_label(CLI::App& command) {
  const auto request = std::make_shared<CommandRequest<LabelOptions>>();
  LabelOptions& options = request->options;
  add_project_option(command, options.project);
  command
      .add_option("SHEET", options.sheet.path,
                  "A filled-in sheet from `facetry round`, or a report with a verdict column")
      ->type_name("")
      ->required();
  command
      .add_option("--by", options.by,
                  "Who answered. The default is the sheet's reviewer, or else your login name")
      ->type_name("NAME");
  command
      .add_option("--new-type", options.new_type,
                  "Confirm a new type whose name is nearly that of an existing one")
      ->type_name("NAME")
      ->allow_extra_args(false);
  command.add_flag("--dry-run", options.dry_run, "Check the sheet and show what it says, but store nothing");
  add_encoding_option(command, options.encoding);
  add_threads_option(command, request->threads);
  return [request] { return run_label(*request); };
}

const CommandRegistration kLabelCommand("label",
                                        {"Store a sheet's answers, and update the reports", define_label});

}  // namespace
}  // namespace facetry
