#pragma once

#include <filesystem>
#include <span>

#include "catalog/findings.h"
#include "project/project.h"
#include "tools/cli/command.h"

namespace facetry {

/// Logs the messages and the files that are read, and shows the progress.
RunOptions logged_run(int threads);

/// Names the categories that failed, and returns the exit status that follows.
ExitStatus log_failures(std::span<const CategoryResult> results);

/// Says what in the project needs someone, and which command deals with it.
void log_attention(const std::filesystem::path& project);

/// Brings the reports up to date, and logs what came of that.
ExitStatus refresh_and_log(Project& project, int threads);

}  // namespace facetry
