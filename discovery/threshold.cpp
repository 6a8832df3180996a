#include "discovery/threshold.h"

#include <algorithm>
#include <cmath>

namespace facetry {

float percentile(std::vector<float> values, float percent) {
  if (values.empty()) return 1;
  std::ranges::sort(values);
  const float position = percent / 100 * static_cast<float>(values.size() - 1);
  const auto below = static_cast<std::size_t>(position);
  return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)],
                   position - static_cast<float>(below));
}

int promised_count(std::span<const float> probabilities, float precision, int documents) {
  const float deviations_of_margin = 200 / (200 + static_cast<float>(documents));
  int count = 0;
  float right = 0;
  float variance = 0;
  for (int marked = 1; const float probability : probabilities) {
    right += probability;
    variance += probability * (1 - probability);

    if (probability >= 0.5F &&
        right - deviations_of_margin * std::sqrt(variance) >= precision * static_cast<float>(marked))
      count = marked;
    ++marked;
  }
  return count;
}

}  // namespace facetry
