#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace facetry {

/// Returns the few `names` that someone who typed `text` most likely meant, nearest first.
std::vector<std::string> near_matches(std::string_view text, std::span<const std::string> names);

}  // namespace facetry
