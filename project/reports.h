#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "project/category_search.h"

// The reports follow the project's state. If an update is cut short they stay as they were, and the next one
// takes up the categories that were finished.
namespace facetry {

inline constexpr std::string_view kHtmlReport = "report.html";
inline constexpr std::string_view kRunRecord = "run.json";

std::vector<std::string> report_names();

/// What `discover` and `merge` add to an update.
struct NewSearch {
  CategoryPath subtree;  ///< Its rows that are new get marked.
  bool checks_inputs =
      true;  ///< Whether its categories are compared with the cache even if their stamp is the same.
  std::function<std::string(std::span<const CategoryResult>)> run_record;
};

bool are_reports_stale(Project& project);

/// Searches the categories that are stale, and replaces the reports in one step. The project must be locked.
std::vector<CategoryResult> update_reports(Project& project, ResourcePool& resources,
                                           const std::optional<NewSearch>& search, const RunOptions& run);

/// The same, but only if they are stale. The project must be locked.
std::vector<CategoryResult> update_stale_reports(Project& project, const RunOptions& run);

/// The same for a project that is not locked. It takes the lock only if there is work to do.
std::vector<CategoryResult> refresh_reports(Project& project, const RunOptions& run);

}  // namespace facetry
