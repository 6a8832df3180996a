#include "project/reports/html_report.h"

#include <fmt/format.h>

#include "base/file.h"
#include "pages/assets.h"
#include "pages/html.h"

namespace facetry {

CategoryPage page_of(Project& project, const std::string& category) {
  // The cache keeps the summary, and on a second line the overview.
  const std::string lines = project.cache().page(category, [&](const CategoryState& state) {
    const CategoryPage page = render_page(state, project.answers_in(category),
                                          project.decide(category, state.types).conflicts.size());
    return page.summary + '\n' + page.overview;
  });
  const std::size_t line_end = lines.find('\n');
  return {lines.substr(0, line_end), lines.substr(line_end + 1)};
}

void write_html_report(Project& project, const std::filesystem::path& file) {
  // The browser unpacks only the index, and the category that is being looked at.
  const auto element = [](const auto& id, std::string_view data) {
    return fmt::format("<script type=\"text/plain\" id=\"data-{}\">{}</script>\n", id, data);
  };
  std::vector<std::string> summaries;
  const auto [head, tail] = html_page(kReportScript);
  AtomicFile report(file);
  report.append(head);
  for (const auto& [path, category] : project.discovery_categories()) {
    CategoryPage page = page_of(project, category.name);
    report.append(element(summaries.size(), page.overview));
    summaries.push_back(std::move(page.summary));
  }
  report.append(element("index", packed(fmt::format("[{}]", fmt::join(summaries, ",")))) + tail);
  report.commit();
}

}  // namespace facetry
