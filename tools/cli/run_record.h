#pragma once

#include "tools/cli/discovery_run.h"

namespace facetry {

/// Writes run.json: what went in, and what each category counted and took.
void write_run_record(const DiscoveryRequest& request, const DiscoveryRun& run);

}  // namespace facetry
