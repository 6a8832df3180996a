#pragma once

#include <cstdint>

#include "catalog/category.h"
#include "catalog/findings.h"
#include "discovery/resources.h"

namespace facetry {

enum class Method { mended, published };

struct DiscoveryOptions {
  Method method = Method::mended;
  float percentile = 90;   ///< A confident row scores above this percentile.
  float precision = 0.9F;  ///< The share of confident rows that should be right.
  std::uint32_t seed = 0;
};

/// One category's job. It depends on its arguments alone, and may run on many threads at once.
Findings discover(const Category& category, const Resources& resources, const DiscoveryOptions& options);

}  // namespace facetry
