#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "facetry/findings.h"
#include "facetry/input.h"
#include "tools/cli/command.h"

namespace facetry {

/// The library's messages name its functions and their options in backticks. This spells them as the command
/// line does.
std::string in_command_line_terms(const std::string& message);

/// Sends a command's messages and the tables that it reads to the log, and shows its progress on a terminal.
RunOptions logged_run(int threads);

/// A table's name, size and format.
std::string source_line(const Source& source);

/// Names the categories that failed, and returns the exit status that follows.
ExitStatus log_failures(std::span<const CategoryResult> results);

/// Logs the project's conflicts, unmatched answers and stale files, with the command that deals with each.
void log_attention(const std::filesystem::path& project);

void log_files(std::span<const std::filesystem::path> files);

}  // namespace facetry
