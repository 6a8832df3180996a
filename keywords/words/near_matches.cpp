#include "keywords/words/near_matches.h"

#include <algorithm>
#include <ranges>

#include "keywords/words/code_points.h"

namespace facetry {
namespace {

constexpr std::size_t kNearMatchesShown = 5;

}  // namespace

std::vector<std::string> near_matches(std::string_view text, std::span<const std::string> names) {
  const std::string wanted = fold(text);
  // Names rank first by the edit distance to their closest part, so that typing part of a long name finds it,
  // and then by the distance to the whole name.
  const auto distance_to = [&](const std::string& name) {
    const std::string folded = fold(name);
    const int whole = edit_distance(wanted, folded);
    int part = whole;
    for (std::size_t start = 0; start + wanted.size() <= folded.size(); ++start)
      part = std::min(part, edit_distance(wanted, std::string_view(folded).substr(start, wanted.size())));
    return std::pair(part, whole);
  };
  std::vector<std::pair<std::pair<int, int>, std::string>> ranked;
  ranked.reserve(names.size());
  for (const std::string& name : names) ranked.emplace_back(distance_to(name), name);
  std::ranges::sort(ranked);
  const auto nearest = ranked | std::views::take(kNearMatchesShown) | std::views::values;
  return {nearest.begin(), nearest.end()};
}

}  // namespace facetry
