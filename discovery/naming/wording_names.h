#pragma once

#include <optional>
#include <span>
#include <vector>

#include "discovery/features/candidates.h"
#include "discovery/naming/value_sample.h"

namespace facetry {

/// The unit that follows a number, if the phrase ends in a unit.
std::optional<Unit> unit_of(const Span& span, const Vocabulary& vocabulary);

/// Returns the names that the sellers' own wording suggests: what the members measure, a noun that they share
/// or stand beside, or that they are brands or codes.
std::vector<NameCandidate> wording_names(std::span<const Span* const> members, const Candidates& candidates);

}  // namespace facetry
