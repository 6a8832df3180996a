#pragma once

#include <string>
#include <vector>

namespace facetry {

struct DropDown {
  int column = 0;
  int first_row = 0;  ///< The header is row 0.
  int last_row = 0;
  std::vector<std::string> choices;
  bool is_strict = false;  ///< Nothing else can be typed.
};

struct SheetColumn {
  double width = 20;  ///< In characters.
  bool is_for_typing = false;
  std::string help = {};  ///< A comment on its header.
};

struct Worksheet {
  std::string name;
  std::vector<std::vector<std::string>> rows;  ///< The header, then the other rows.
  std::vector<SheetColumn> columns = {};
  std::vector<DropDown> drop_downs = {};
};

/// Returns the bytes of a workbook. Every cell is formatted as text, so that a spreadsheet changes neither
/// `=A1` nor `1/10`.
std::string xlsx_file(const Worksheet& sheet);

}  // namespace facetry
