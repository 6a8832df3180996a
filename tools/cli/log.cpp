#include "tools/cli/log.h"

#include <re2/re2.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <map>

#include "base/text.h"
#include "facetry/labelling.h"

namespace facetry {
namespace {

bool is_an_option(const std::string& name) {
  return std::ranges::any_of(commands(), [&](const auto& entry) {
    CLI::App command;
    entry.second.define(command);
    return command.get_option_no_throw(name) != nullptr;
  });
}

/// Spells a library function or option as the command line does. Any other text in backticks, such as a
/// user's, stays as it is.
std::string spelling_of(const std::string& name, const std::string& value) {
  static const std::map<std::string, std::string> functions{
      {"answer_history", "`facetry answers --history`"},
      {"back_up_answers", "`facetry answers --backup`"},
      {"check_input", "--check"},
      {"export_project", "`facetry export`"},
      {"restore_answers", "`facetry answers --restore`"},
      {"write_round", "`facetry round`"}};
  if (const auto function = functions.find(name); function != functions.end()) return function->second;
  if (commands().contains(name)) return fmt::format("`facetry {}`", name);
  std::string option = name;
  std::ranges::replace(option, '_', '-');
  if (!is_an_option("--" + option)) return fmt::format("`{}{}{}`", name, value.empty() ? "" : "=", value);
  if (value == "false") return "--no-" + option;
  return value.empty() ? "--" + option : fmt::format("--{} {}", option, value);
}

void log_message(Severity severity, const std::string& message) {
  const std::string text = in_command_line_terms(message);
  severity == Severity::warning ? spdlog::warn("warning: {}", text) : spdlog::info("{}", text);
}

void log_source(const Source& source) {
  spdlog::info("Read {}", source_line(source));
  std::vector<std::string> names;
  names.reserve(source.columns.size());
  for (const auto& [role, name] : source.columns)
    names.push_back(role == name ? role : fmt::format("{} from \"{}\"", role, name));
  if (!names.empty()) spdlog::info("  {:.400}", fmt::to_string(fmt::join(names, ", ")));
  for (const std::string& note : source.notes) spdlog::warn("  warning: {}", in_command_line_terms(note));
}

/// Shows a progress line on a terminal, and erases it when all categories are done.
void show_progress(std::size_t done, std::size_t total) {
  if (isatty(STDERR_FILENO) != 1) return;
  std::fputs("\r\x1b[K", stderr);
  if (done < total) fmt::print(stderr, "Categories done: {} of {}", done, total);
}

}  // namespace

std::string in_command_line_terms(const std::string& message) {
  static const RE2 quoted("(?s)(.*?)`([a-z_]+)(?:=(\\w+))?`", RE2::Latin1);
  std::string translated;
  re2::StringPiece rest = message;
  for (std::string before, name, value; RE2::Consume(&rest, quoted, &before, &name, &value);)
    translated += before + spelling_of(name, value);
  return translated.append(rest);
}

RunOptions logged_run(int threads) { return {threads, log_message, log_source, show_progress}; }

std::string source_line(const Source& source) {
  return fmt::format("{}: {} ({})", source.path.string(), counted(source.rows_used, "row", "rows"),
                     source.format);
}

ExitStatus log_failures(std::span<const CategoryResult> results) {
  ExitStatus status = ExitStatus::done;
  for (const CategoryResult& result : results) {
    if (!result.failure) continue;
    spdlog::error("error: {} failed and has no rows in the reports: {}", display_name(result.category),
                  *result.failure);
    status = ExitStatus::failed;
  }
  return status;
}

void log_attention(const std::filesystem::path& project) {
  const auto [conflicts, unmatched, stale_commands] = attention_needed(project);
  if (conflicts > 0) {
    spdlog::warn("{} to settle: see `facetry answers {} --conflicts`.",
                 counted(conflicts, "conflict is", "conflicts are"), project.string());
  }
  if (unmatched > 0) {
    spdlog::warn("{} anything: see `facetry answers {} --unmatched`.",
                 counted(unmatched, "answer no longer matches", "answers no longer match"), project.string());
  }
  for (const std::string& command : stale_commands)
    spdlog::info("The files of `{0}` are out of date. Run `facetry {0} --out {1}`.", command,
                 project.string());
}

void log_files(std::span<const std::filesystem::path> files) {
  for (const std::filesystem::path& file : files) spdlog::info("  {}", file.string());
}

}  // namespace facetry
