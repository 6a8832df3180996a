#pragma once

#include "tools/cli/discovery_run.h"

namespace facetry {

/// The contents of `run.json`.
std::string run_record(const DiscoveryRequest& request, const DiscoveryRun& run,
                       std::span<const CategoryResult> results);

}  // namespace facetry
