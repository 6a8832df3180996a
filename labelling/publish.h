#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "labelling/project.h"

namespace facetry {

/// Replaces the reports, as `draft_report` has it. One that someone has edited is first kept as a copy.
/// Returns the copies.
std::vector<std::filesystem::path> publish_reports(Project& project, std::span<const CategoryResult> results,
                                                   const std::optional<CategoryPath>& searched);

}  // namespace facetry
