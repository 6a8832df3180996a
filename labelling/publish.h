#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "labelling/project.h"

namespace facetry {

struct Drafts {
  std::vector<std::filesystem::path> copies;  ///< Of the present reports that someone has edited.
  std::set<std::string> digests;
};

/// Writes the next reports into `stage`, as ReportDraft has them.
Drafts draft_reports(Project& project, std::span<const CategoryResult> results,
                     const std::optional<CategoryPath>& searched, const std::filesystem::path& stage);

}  // namespace facetry
