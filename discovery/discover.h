#pragma once

#include <cstdint>

#include "catalog/category.h"
#include "discovery/resources.h"
#include "facetry/discovery.h"
#include "facetry/findings.h"

namespace facetry {

struct JobOptions {
  Method method = Method::default_method;
  float percentile = kPercentile;
  float precision = kPrecision;
  std::uint32_t seed = 0;
};

/// Discovers the values, synonyms and new types of one category. The result depends on the arguments alone,
/// and many threads may call this at once.
Findings discover_category(const Category& category, const Resources& resources, const JobOptions& options);

}  // namespace facetry
