#pragma once

#include <filesystem>
#include <vector>

#include "catalog/catalog.h"
#include "discovery/discover.h"
#include "discovery/job.h"
#include "labelling/project.h"

// The two ways in which a project's reports and cache change. Both run the same job on the same decisions,
// and wait for any other process that is at it. If they are cut short, the reports stay as they were.
namespace facetry {

struct Update {
  std::vector<CategoryResult> results;        ///< Without their rows, which are in the cache.
  std::vector<std::filesystem::path> copies;  ///< Of the reports that someone had edited.
  int renamed = 0;                            ///< Answers that followed the team's ids to new names.
  std::size_t conflicts = 0;
  std::size_t unmatched = 0;
};

/// Writes further reports into a folder, from which they take their places together with the CSV reports. The
/// project's cache has the update by then.
using AddReports = std::function<void(const Update&, const std::filesystem::path&)>;

struct UpdateOptions {
  JobOptions job;
  AddReports add_reports;
};

RunSettings settings_of(const DiscoveryOptions& options, const ResourcePaths& paths);

/// Searches listings that were just read. They replace all that the project had in `subtree`.
Update search_catalog(Project& project, const Feed& feed, const CategoryPath& subtree,
                      const Resources& resources, const RunSettings& settings, const UpdateOptions& options);

/// Takes the searches of other project folders, which replace all that the project had.
Update merge_searches(Project& project, std::span<const std::filesystem::path> parts,
                      const Taxonomy& taxonomy, const AddReports& add_reports);

/// Searches again, from the cache, each category whose answers have changed. One that fails keeps its rows.
Update refresh_reports(Project& project, const UpdateOptions& options);

}  // namespace facetry
