#pragma once

#include "discovery/discover.h"

namespace facetry {

/// Runs the default method on one category. docs/method.md describes its stages.
Findings discover_by_default_method(const Category& category, const Resources& resources,
                                    const JobOptions& options);

}  // namespace facetry
