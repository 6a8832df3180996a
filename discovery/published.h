#pragma once

#include "discovery/discover.h"

namespace facetry {

/// The published recipe, as a baseline. See docs/method.md.
Findings discover_published(const Category& category, const WordNet& wordnet,
                            const DiscoveryOptions& options);

}  // namespace facetry
