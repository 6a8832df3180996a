#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "project/reports/category_discovery.h"

// The reports follow the project's state. If an update is cut short they stay as they were, and the next one
// takes up the categories that were finished.
namespace facetry {

std::vector<std::string> report_names();

/// What `discover` and `merge` add to an update.
struct NewDiscovery {
  CategoryPath subtree;  ///< The new rows in this subtree are marked in the reports.
  bool checks_inputs =
      true;  ///< Whether the subtree's inputs are compared with the cache even where the stamp is unchanged.
  std::function<std::string(std::span<const CategoryResult>)> run_record;
};

bool are_reports_stale(Project& project);

/// Searches the categories that are stale, and replaces the reports in one step. The project must be locked.
std::vector<CategoryResult> update_reports(Project& project, ResourcePool& resources,
                                           const std::optional<NewDiscovery>& search, const RunOptions& run);

/// Calls `update_reports` if the reports are stale. The project must be locked.
std::vector<CategoryResult> update_stale_reports(Project& project, const RunOptions& run);

/// Updates the stale reports of a project that is not locked. It takes the lock only if there is work to do.
std::vector<CategoryResult> refresh_reports(Project& project, const RunOptions& run);

}  // namespace facetry
