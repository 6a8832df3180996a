#pragma once

#include <string_view>

#include "labelling/update.h"

namespace facetry {

inline constexpr std::string_view kHtmlReport = "report.html";

/// Replaces `report.html`, with every category in the cache.
void write_html_report(Project& project);

/// `refresh_reports`, and then `report.html` too.
Update refresh_all_reports(Project& project, const JobOptions& options);

}  // namespace facetry
