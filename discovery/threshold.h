#pragma once

#include <span>
#include <vector>

namespace facetry {

/// The value below which `percent` of `values` lie, interpolated as NumPy does. Returns 1 if there are no
/// values.
float percentile(std::vector<float> values, float percent);

/// Returns how many of `probabilities`, which are calibrated and highest first, can be marked confident so
/// that the share `precision` of them should be right. The fewer distinct texts (`documents`) the category
/// has, the wider the safety margin.
int promised_count(std::span<const float> probabilities, float precision, int documents);

}  // namespace facetry
