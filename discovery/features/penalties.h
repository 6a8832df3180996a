#pragma once

#include "base/matrix.h"
#include "discovery/features/candidates.h"

namespace facetry {

/// Returns what to subtract from each span's logit of being a value, for two reasons that answer keys cannot
/// teach. A phrase in very few of many listings is often a typo, and keys do not judge such phrases. The name
/// of the category or of a type is no value, however much it looks like one.
Vector penalties(const Candidates& candidates);

}  // namespace facetry
