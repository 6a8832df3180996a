#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "project/tags/taggers.h"

namespace facetry {

/// The files that `tag` writes with these settings.
std::vector<std::string> tag_file_names(const Settings& settings);

/// Brings the tags in step with the state, and returns only the counts. A category's rows are copied, from
/// the project's own files or from those of the `donors`, wherever tagging it again would give the same.
TagResult update_tags(Taggers& taggers, std::span<const std::filesystem::path> donors = {});

/// Updates the tags of a folder, if it has any and they are stale.
void refresh_tags(const std::filesystem::path& folder, const RunOptions& run);

}  // namespace facetry
