#include "tools/cli/update_summary.h"

#include <spdlog/spdlog.h>

#include "catalog/text.h"
#include "review/report.h"

namespace facetry {

ExitStatus log_update(const std::filesystem::path& folder, const Update& update) {
  for (const std::filesystem::path& copy : update.copies)
    spdlog::info("A report had been edited, and is kept as {}.", copy.string());
  if (update.renamed > 0)
    spdlog::info("{} followed your ids to new names.", counted(update.renamed, "answer", "answers"));
  if (update.conflicts > 0) {
    spdlog::warn("{} to settle: see `facetry answers {} --conflicts`.",
                 counted(update.conflicts, "conflict is", "conflicts are"), folder.string());
  }
  if (update.unmatched > 0) {
    spdlog::warn("{} anything: see `facetry answers {} --unmatched`.",
                 counted(update.unmatched, "answer no longer matches", "answers no longer match"),
                 folder.string());
  }
  ExitStatus status = ExitStatus::done;
  for (const CategoryResult& result : update.results) {
    if (!result.failure) continue;
    spdlog::error("error: {} failed and has no new rows in the reports: {}", display_name(result.category),
                  *result.failure);
    status = ExitStatus::failed;
  }
  return status;
}

ExitStatus refresh_and_log(Project& project, int threads) try {
  const Update update = refresh_all_reports(project, {.threads = threads});
  if (!update.results.empty())
    spdlog::info("Updated the reports for {}.", counted(update.results.size(), "category", "categories"));
  if (project.cache().entries().empty())
    spdlog::info("There is no cache. The next `facetry discover` puts the answers in the reports.");
  return log_update(project.folder(), update);
} catch (const std::exception&) {
  spdlog::error("All answers are safe, but the reports could not be updated.");
  throw;
}

}  // namespace facetry
