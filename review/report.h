#pragma once

#include <string_view>

#include "labelling/update.h"

namespace facetry {

inline constexpr std::string_view kHtmlReport = "report.html";

/// Writes `report.html` into `folder`, with every category in the cache.
void write_html_report(Project& project, const std::filesystem::path& folder);

/// `refresh_reports`, with `report.html` too.
Update refresh_all_reports(Project& project, const JobOptions& options);

}  // namespace facetry
