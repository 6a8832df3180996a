#pragma once

#include <span>
#include <vector>

namespace facetry {

/// The value below which `percent` of `values` lie, interpolated as NumPy does. 1 if there are none.
float percentile(std::vector<float> values, float percent);

/// How many of `chances`, which are calibrated and highest first, can be marked with the promise that the
/// share `precision` of them are right. The fewer the `voices` behind them, the wider its margin.
int promised_count(std::span<const float> chances, float precision, int voices);

}  // namespace facetry
