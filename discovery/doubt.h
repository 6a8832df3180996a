#pragma once

#include "discovery/candidates.h"
#include "vectors/matrix.h"

namespace facetry {

/// By span, what to take off the logit that it is a value worth adding, for reasons that answer keys cannot
/// teach. A phrase in very few of many listings is often a slip of the pen, and keys do not judge it. The
/// name of the category or of a type is no value, however much it looks like one.
Vector doubts(const Candidates& candidates);

}  // namespace facetry
