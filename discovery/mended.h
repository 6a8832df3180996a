#pragma once

#include "discovery/discover.h"

namespace facetry {

/// The default method. See docs/method.md.
Findings discover_mended(const Category& category, const Resources& resources,
                         const DiscoveryOptions& options);

}  // namespace facetry
