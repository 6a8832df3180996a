#include "labelling/publish.h"

#include <fmt/format.h>

#include <deque>

#include <set>

#include "catalog/digest.h"
#include "catalog/file.h"
#include "catalog/reports.h"

namespace facetry {
namespace {

std::filesystem::path keep_copy(const std::filesystem::path& report, const std::string& contents) {
  for (int number = 1;; ++number) {
    std::filesystem::path copy = report;
    copy.replace_extension(fmt::format("edited-{}.csv", number));
    if (!exists(copy)) create_file(copy, contents);
    if (read_file(copy) == contents) return copy;
  }
}

/// Those of the results that did not fail and, `with_others`, all that they leave as they were.
std::map<CategoryPath, std::string> categories_to_write(const CategoryCache& cache,
                                                        std::span<const CategoryResult> results,
                                                        const std::optional<CategoryPath>& searched,
                                                        bool with_others) {
  std::map<CategoryPath, std::string> names;
  for (const CategoryResult& result : results) {
    if (!result.failure) names.emplace(CategoryPath(result.category), result.category);
  }
  if (!with_others || (searched && searched->is_root())) return names;
  for (const std::string& name : cache.categories()) {
    if (const CategoryPath path(name); !(searched && searched->contains(path))) names.emplace(path, name);
  }
  return names;
}

}  // namespace

Drafts draft_reports(Project& project, std::span<const CategoryResult> results,
                     const std::optional<CategoryPath>& searched, const std::filesystem::path& stage) {
  std::set<std::string> ours = project.answers().report_digests();
  Drafts drafts;
  bool are_intact = true;
  for (const ReportFormat& format : report_formats()) {
    const std::filesystem::path report = project.folder() / format.file_name;
    if (is_regular_file(report) && ours.contains(sha256_of_file(report))) continue;
    are_intact = false;
    if (is_regular_file(report) && file_size(report) > 0)
      drafts.copies.push_back(keep_copy(report, read_file(report)));
  }
  std::deque<ReportDraft> reports;
  for (const ReportFormat& format : report_formats())
    reports.emplace_back(format, project.folder(), stage, searched);
  for (const auto& [path, name] : categories_to_write(project.cache(), results, searched, !are_intact)) {
    const CategoryResult result{name, 0, project.cache().state(name).findings, {}};
    for (ReportDraft& report : reports) report.add(result);
  }
  for (ReportDraft& report : reports) drafts.digests.insert(report.finish());
  // Until the drafts are in place, both they and the old reports are known for ours.
  ours.insert(drafts.digests.begin(), drafts.digests.end());
  project.answers().set_report_digests(ours);
  return drafts;
}

}  // namespace facetry
