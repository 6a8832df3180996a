#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "catalog/findings.h"
#include "project/options.h"

namespace facetry {

struct MergeOptions {
  std::filesystem::path project;
  std::vector<std::filesystem::path> parts;  ///< Projects that have searched different categories.
  /// The default is the parts' own, or else the project's.
  std::optional<std::filesystem::path> taxonomy = {};
  Encoding encoding = {};
};

struct MergeResult {
  std::size_t categories = 0;
  std::vector<CategoryResult> updated;  ///< Those whose taxonomy or answers differed from their part's.
};

/// Replaces the project's listings by those of the parts, and takes over what the parts derived from them.
/// Throws InputError.
MergeResult merge(const MergeOptions& options, const RunOptions& run);

}  // namespace facetry
