#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "io/table/table.h"

namespace facetry {

using Grid = std::vector<std::vector<std::string>>;

/// Every row of a sheet, without its number, and up to its last filled cell.
using SheetCells = std::vector<Row>;

constexpr bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }

struct NamedCells {
  SheetCells grid;
  std::string name;  ///< Empty for a workbook's only sheet.
};

/// Returns the trimmed cells of a workbook's first visible sheet that `is_wanted`, or else of its first
/// visible sheet. A date or a time reads as `2027-01-10 00:00`, and a formula as its stored result. Throws
/// InputError, naming `path`.
NamedCells read_xlsx(std::string_view bytes, const std::filesystem::path& path,
                     const std::function<bool(const SheetCells&)>& is_wanted);

}  // namespace facetry
