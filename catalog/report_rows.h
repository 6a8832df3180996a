#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/findings.h"

namespace facetry {

inline constexpr std::string_view kValuesReport = "proposed_values.csv";
inline constexpr std::string_view kNewTypesReport = "new_types.csv";
inline constexpr std::string_view kSynonymsReport = "synonyms.csv";

/// Cells that are safe to open in a spreadsheet.
using ReportRow = std::vector<std::string>;

struct ReportFormat {
  std::string_view file_name;
  ReportRow header;
  std::vector<ReportRow> (*rows_of)(const CategoryResult&);  ///< Without the last cell, `new`.
};

std::string status_name(Status status);

const std::array<ReportFormat, 3>& report_formats();

}  // namespace facetry
