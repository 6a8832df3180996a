#include "labelling/publish.h"

#include <fmt/format.h>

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

/// The results, and the cache's for all the categories that they leave as they were.
std::vector<CategoryResult> with_all_others(const CategoryCache& cache,
                                            std::span<const CategoryResult> results,
                                            const std::optional<CategoryPath>& searched) {
  std::vector<CategoryResult> all(results.begin(), results.end());
  std::set<CategoryPath> replaced;
  for (const CategoryResult& result : results) {
    if (!result.failure) replaced.emplace(result.category);
  }
  if (searched && searched->is_root()) return all;
  for (const std::string& name : cache.categories()) {
    const CategoryPath path(name);
    if (!replaced.contains(path) && !(searched && searched->contains(path)))
      all.push_back({name, 0, cache.state(name).findings, {}});
  }
  return all;
}

}  // namespace

Drafts draft_reports(Project& project, std::span<const CategoryResult> results,
                     const std::optional<CategoryPath>& searched, const std::filesystem::path& stage) {
  std::set<std::string> ours = project.answers().report_digests();
  Drafts drafts;
  bool are_intact = true;
  for (const ReportFormat& format : report_formats()) {
    const std::filesystem::path report = project.folder() / format.file_name;
    const std::string contents = is_regular_file(report) ? read_file(report) : "";
    if (ours.contains(sha256(contents))) continue;
    are_intact = false;
    if (!contents.empty()) drafts.copies.push_back(keep_copy(report, contents));
  }
  const std::vector<CategoryResult> all =
      are_intact ? std::vector<CategoryResult>() : with_all_others(project.cache(), results, searched);

  for (const ReportFormat& format : report_formats()) {
    const std::string draft = draft_report(format, project.folder(), are_intact ? results : all, searched);
    replace_file(stage / format.file_name, draft);
    drafts.digests.insert(sha256(draft));
  }
  // Until the drafts are in place, both they and the old reports are known for ours.
  ours.insert(drafts.digests.begin(), drafts.digests.end());
  project.answers().set_report_digests(ours);
  return drafts;
}

}  // namespace facetry
