#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <exception>

#include "catalog/input_error.h"
#include "tools/cli/command.h"

namespace facetry {
namespace {

ExitStatus run_command_line(int argc, char** argv) {
  CLI::App app("Finds the attribute values and types that a product taxonomy lacks.", "facetry");
  app.set_version_flag("--version", "facetry " FACETRY_VERSION);
  app.require_subcommand(0, 1);
  std::map<const CLI::App*, Action> actions;
  for (const auto& [name, command] : commands()) {
    CLI::App* subcommand = app.add_subcommand(name, command.summary);
    actions[subcommand] = command.define(*subcommand);
  }

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? ExitStatus::done : ExitStatus::bad_input;
  }
  if (app.get_subcommands().empty()) {
    spdlog::info(app.help());
    return ExitStatus::bad_input;
  }
  return actions.at(app.get_subcommands().front())();
}

ExitStatus run_and_report_errors(int argc, char** argv) {
  try {
    spdlog::set_default_logger(spdlog::stderr_logger_mt("facetry"));
    spdlog::set_pattern("%v");
    return run_command_line(argc, argv);
  } catch (const std::exception& error) {
    spdlog::error("error: {}", error.what());
    return dynamic_cast<const InputError*>(&error) != nullptr ? ExitStatus::bad_input : ExitStatus::failed;
  }
}

}  // namespace
}  // namespace facetry

int main(int argc, char** argv) { return static_cast<int>(facetry::run_and_report_errors(argc, argv)); }
