#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "catalog/category_path.h"
#include "catalog/findings.h"
#include "catalog/report_rows.h"

namespace facetry {

/// The next contents of a report in `folder`: the rows of the `results` that did not fail, and its present
/// rows of other categories, in the order of their paths. `searched` is the subtree whose listings were read
/// anew. There no other rows are kept, and those that a category did not have before are marked `new`.
/// Elsewhere the marks stay.
std::string draft_report(const ReportFormat& format, const std::filesystem::path& folder,
                         std::span<const CategoryResult> results,
                         const std::optional<CategoryPath>& searched);

}  // namespace facetry
