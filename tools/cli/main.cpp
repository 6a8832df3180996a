#include <malloc.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <csignal>
#include <cstdlib>
#include <exception>
#include <sstream>

#include "base/text.h"
#include "facetry/input.h"
#include "tools/cli/command.h"
#include "tools/cli/log.h"
#include "tools/cli/terminal.h"

namespace facetry {
namespace {

ExitStatus run_command_line(int argc, char** argv) {
  CLI::App app(
      "Finds the attribute values and types that a product taxonomy lacks, and tags listings with them.",
      "facetry");
  app.set_version_flag("--version", fmt::format("facetry {}", version()));
  app.require_subcommand(0, 1);
  std::map<const CLI::App*, Action> actions;
  for (const auto& [name, command] : commands()) {
    CLI::App* subcommand = app.add_subcommand(name, command.summary)->group(command.group);
    actions[subcommand] = command.define(*subcommand);
  }

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    std::ostringstream text;
    const bool is_help = app.exit(error, text, text) == 0;
    is_help ? fmt::print("{}", text.str()) : spdlog::error("{}", trim(text.str()));
    return is_help ? ExitStatus::done : ExitStatus::bad_input;
  }
  if (app.get_subcommands().empty()) {
    spdlog::info(app.help());
    return ExitStatus::bad_input;
  }
  return actions.at(app.get_subcommands().front())();
}

/// What to add to the message of a failed read or write.
std::string_view remedy_for(std::error_code code) {
  if (code == std::errc::no_space_on_device || code == std::errc::file_too_large || code.value() == EDQUOT)
    return ". Free some space, and run the command again.";
  if (code == std::errc::permission_denied || code == std::errc::read_only_file_system)
    return ". Make the folder writable, or work on a copy of it.";
  return "";
}

ExitStatus run_and_report_errors(int argc, char** argv) try {
  // Any line may quote users' text. Only the progress line, which quotes none, goes straight to stderr.
  stdout = escaping_stream(stdout);
  using Sink = spdlog::sinks::stdout_sink_base<spdlog::details::console_mutex>;
  spdlog::set_default_logger(spdlog::default_factory::create<Sink>("facetry", escaping_stream(stderr)));
  spdlog::set_pattern("%v");
  const ExitStatus status = run_command_line(argc, argv);
  if (std::fflush(stdout) != 0)
    throw std::system_error(errno, std::generic_category(), "Cannot write the output");
  return status;
} catch (const std::system_error& error) {
  // The pipe's reader, such as `head`, wants no more.
  if (error.code() == std::errc::broken_pipe) return ExitStatus::done;
  spdlog::error("error: {}{}", error.what(), remedy_for(error.code()));
  return ExitStatus::failed;
} catch (const std::bad_alloc&) {
  spdlog::error("error: out of memory. Give fewer --threads, or one --category at a time.");
  return ExitStatus::failed;
} catch (const std::exception& error) {
  spdlog::error("error: {}", in_command_line_terms(error.what()));
  return dynamic_cast<const InputError*>(&error) != nullptr ? ExitStatus::bad_input : ExitStatus::failed;
}

void prepare_process() {
  // Ignoring these signals turns them into write errors, so that they do not kill a run halfway.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // A job frees and allocates large matrices all the time, so malloc is told to keep that memory and not
  // return it to the kernel.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 256 << 20);
}

}  // namespace
}  // namespace facetry

int main(int argc, char** argv) {
  facetry::prepare_process();
  const int status = static_cast<int>(facetry::run_and_report_errors(argc, argv));
#ifndef __SANITIZE_ADDRESS__
  std::quick_exit(status);  // This skips LibTorch's slow destructors.
#endif
  return status;
}
