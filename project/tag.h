#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "project/taggers.h"

namespace facetry {

struct TagOptions {
  TaggingOptions tagging;
  std::optional<float> min_confidence = {};
  /// Any of `jsonl`, `columns` and `conll`, which are written besides mentions.csv.
  std::optional<std::set<std::string>> formats = {};
  std::optional<bool> has_index = {};
};

/// The counts cover the whole project.
struct TagResult {
  std::size_t listings = 0;
  std::size_t mentions = 0;
  std::vector<std::filesystem::path> files;
};

/// Tags a subtree's listings, and keeps the tags of all the other categories. Throws InputError.
TagResult tag(const TagOptions& options, const RunOptions& run);

/// The files that `tag` writes with these settings.
std::vector<std::string> tag_file_names(const Settings& settings);

/// Brings the tags in step with the state. A category's rows are copied, from the project's own files or from
/// those of the `donors`, wherever tagging it again would give the same.
TagResult update_tags(Taggers& taggers, std::span<const std::filesystem::path> donors = {});

bool are_tags_stale(const Project& project);

/// Updates the tags of a folder, if it has any and they are stale.
void refresh_tags(const std::filesystem::path& folder, const RunOptions& run);

}  // namespace facetry
