#pragma once

#include "tools/cli/discovery_run.h"

namespace facetry {

/// Logs what was found and where to look, the categories' notes, and every failure.
void log_run_summary(const DiscoveryRequest& request, const DiscoveryRun& run);

}  // namespace facetry
