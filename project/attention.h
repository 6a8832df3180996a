#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace facetry {

/// What a project needs from its users.
struct Attention {
  std::size_t conflicts = 0;  ///< Disagreements between people, for someone to settle.
  std::size_t unmatched = 0;  ///< Answers whose category, type or value is gone.
  /// Those of `tag`, `offers` and `audience` whose files are behind the project's state.
  std::vector<std::string> stale_commands;
};

Attention attention_needed(const std::filesystem::path& project);

}  // namespace facetry
