#pragma once

#include "project/discover.h"

namespace facetry {

/// Logs what was found and where to look, the categories' notes, and every failure.
void log_run_summary(const std::filesystem::path& project, const DiscoverResult& run);

}  // namespace facetry
