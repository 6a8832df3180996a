#pragma once

#include <optional>
#include <string>
#include <vector>

#include "eval/holdout.h"
#include "facetry/findings.h"
#include "facetry/training.h"

namespace facetry {

/// Measures how much of what was hidden is among the `findings` for `holdout.rest`.
Recovery measure_recovery(const Holdout& holdout, Findings findings);

}  // namespace facetry
