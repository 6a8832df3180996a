#pragma once

#include <span>

#include "catalog/findings.h"
#include "eval/recovery.h"

namespace facetry {

/// The report of `facetry eval`, on standard output. There is a recovery for each result.
void print_recoveries(std::span<const CategoryResult> results, std::span<const Recovery> recoveries);

}  // namespace facetry
