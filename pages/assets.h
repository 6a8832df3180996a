#pragma once

#include <string_view>

// The build bundles these from the files in `pages/web`.
namespace facetry {

extern const std::string_view kAppScript;
extern const std::string_view kReportScript;
extern const std::string_view kStyleSheet;

}  // namespace facetry
