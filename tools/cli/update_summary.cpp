#include "tools/cli/update_summary.h"

#include <spdlog/spdlog.h>

#include "catalog/text.h"
#include "project/attention.h"
#include "project/reports.h"
#include "tools/cli/input_summary.h"
#include "tools/cli/progress.h"

namespace facetry {

RunOptions logged_run(int threads) {
  const auto log_message = [](Severity severity, const std::string& text) {
    severity == Severity::warning ? spdlog::warn("warning: {}", text) : spdlog::info("{}", text);
  };
  return {threads, log_message, log_source, show_progress};
}

ExitStatus log_failures(std::span<const CategoryResult> results) {
  ExitStatus status = ExitStatus::done;
  for (const CategoryResult& result : results) {
    if (!result.failure) continue;
    spdlog::error("error: {} failed and has no rows in the reports: {}", display_name(result.category),
                  *result.failure);
    status = ExitStatus::failed;
  }
  return status;
}

void log_attention(const std::filesystem::path& project) {
  const auto [conflicts, unmatched, stale_commands] = attention_needed(project);
  if (conflicts > 0) {
    spdlog::warn("{} to settle: see `facetry answers {} --conflicts`.",
                 counted(conflicts, "conflict is", "conflicts are"), project.string());
  }
  if (unmatched > 0) {
    spdlog::warn("{} anything: see `facetry answers {} --unmatched`.",
                 counted(unmatched, "answer no longer matches", "answers no longer match"), project.string());
  }
  for (const std::string& command : stale_commands)
    spdlog::info("The files of `{0}` are out of date. Run `facetry {0} --out {1}`.", command,
                 project.string());
}

ExitStatus refresh_and_log(Project& project, int threads) try {
  return log_failures(refresh_reports(project, logged_run(threads)));
} catch (const std::exception&) {
  spdlog::error("All answers are safe, but the reports could not be updated.");
  throw;
}

}  // namespace facetry
