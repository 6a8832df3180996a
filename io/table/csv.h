#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace facetry {

/// Excel takes a CSV file for UTF-8 only if it starts with this mark.
inline constexpr std::string_view kByteOrderMark = "\uFEFF";

struct CsvRecord {
  std::vector<std::string> cells;  ///< The trimmed cells.
  bool has_stray_quote = false;    ///< If so, the record is one line, and its quotes are text.
  std::size_t bytes = 0;           ///< A record past kLargestRow or kMostColumns lacks some cells.
};

/// Splits text with LF line ends into records. The text must outlive the reader.
class CsvReader {
 public:
  CsvReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }
  CsvRecord next();

 private:
  std::string_view rest_;
  char separator_;
};

/// Appends a cell, in quotes where RFC 4180 or a spreadsheet needs them.
void append_cell(std::string& line, std::string_view cell);

/// Appends a cell as `append_cell` does, but defuses any formula in it.
void append_safe_cell(std::string& line, std::string_view cell);

/// Returns one record with its line end, as RFC 4180 defines it.
std::string csv_line(std::span<const std::string> cells, char separator = ',');

/// Puts an apostrophe before text that a spreadsheet would run as a formula.
std::string defuse_formula(std::string_view text);

/// Returns one record that is safe to open in a spreadsheet.
std::string safe_csv_line(std::initializer_list<std::string_view> cells);

/// Returns the start of a file: a byte order mark and the header.
inline std::string csv_header(std::initializer_list<std::string_view> names) {
  return std::string(kByteOrderMark) + safe_csv_line(names);
}

/// Returns a whole file that is safe to open in a spreadsheet.
std::string csv_file(std::span<const std::vector<std::string>> rows);

/// Undoes `defuse_formula`.
std::string_view restore_formula(std::string_view cell);

}  // namespace facetry
