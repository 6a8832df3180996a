#pragma once

#include <filesystem>

#include "labelling/update.h"
#include "tools/cli/command.h"

namespace facetry {

/// Logs what needs someone's attention after the reports have changed.
ExitStatus log_update(const std::filesystem::path& folder, const Update& update);

/// Brings the reports up to date with the answers, and says so.
ExitStatus refresh_and_log(Project& project, int threads);

}  // namespace facetry
