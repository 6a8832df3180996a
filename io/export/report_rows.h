#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "facetry/findings.h"

namespace facetry {

/// Cells that are safe to open in a spreadsheet.
using ReportRow = std::vector<std::string>;

struct ReportFormat {
  std::string_view file_name;
  ReportRow header;
  std::vector<ReportRow> (*rows_of)(
      const CategoryResult&);  ///< Makes the rows, without their last cell, `new`.
};

const std::array<ReportFormat, 3>& report_formats();

}  // namespace facetry
