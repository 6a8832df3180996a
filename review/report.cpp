#include "review/report.h"

#include <fmt/format.h>

#include "catalog/file.h"
#include "review/assets.h"
#include "review/html.h"
#include "review/overview.h"

namespace facetry {

void write_html_report(Project& project, const std::filesystem::path& folder) {
  // The browser unpacks only the index, and the category that is being looked at.
  const auto element = [](const auto& id, std::string_view data) {
    return fmt::format("<script type=\"text/plain\" id=\"data-{}\">{}</script>\n", id, data);
  };
  std::vector<std::string> summaries;
  const auto [head, tail] = html_page(kReportScript);
  Draft report(folder / kHtmlReport);
  report.append(head);
  for (const std::string& category : project.cache().categories()) {
    CategoryPage page = page_of(project, category);
    report.append(element(summaries.size(), page.overview));
    summaries.push_back(std::move(page.summary));
  }
  report.append(element("index", packed(fmt::format("[{}]", fmt::join(summaries, ",")))) + tail);
  report.commit();
}

Update refresh_all_reports(Project& project, const JobOptions& options) {
  return refresh_reports(project,
                         {options, [&](const Update& /*update*/, const std::filesystem::path& folder) {
                            write_html_report(project, folder);
                          }});
}

}  // namespace facetry
