#include "io/table/table.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <re2/re2.h>
#include <simdjson.h>

#include <algorithm>
#include <array>
#include <compare>
#include <span>
#include <tuple>
#include <unordered_set>

#include "base/digest.h"
#include "base/text.h"
#include "facetry/input.h"
#include "io/table/csv.h"
#include "io/table/limits.h"
#include "io/table/records.h"
#include "io/table/text_stream.h"
#include "io/table/xlsx_reader.h"

namespace facetry {
namespace {

struct Separator {
  char character;
  std::string_view name;
};

// The first separator never occurs in text, so a file of one column keeps its commas.
constexpr std::array kSeparators = {Separator{'\0', "one column"}, Separator{',', "commas"},
                                    Separator{';', "semicolons"}, Separator{'\t', "tabs"},
                                    Separator{'|', "vertical bars"}};
constexpr int kLastPossibleHeaderRow = 30;

std::ptrdiff_t filled_cells(const CsvRecord& record) {
  return std::ranges::count_if(record.cells, [](const std::string& cell) { return !cell.empty(); });
}

/// The header is the row with the most expected names or, failing that, the first with two cells.
class HeaderSearch {
 public:
  explicit HeaderSearch(const ColumnNames& expected) {
    for (const std::string& name : expected) keys_.insert(column_key(name));
  }

  /// Looks at a reader's first rows, and returns whether they hold a likelier header than any seen before.
  bool consider(auto reader) {
    const auto is_expected = [&](const std::string& cell) { return keys_.contains(column_key(cell)); };
    const HeaderRank before = best_;
    for (int row = 1; row <= kLastPossibleHeaderRow && !reader.done(); ++row) {
      const CsvRecord record = reader.next();
      if (record.bytes > kLargestRow) {  // `read_rows` refuses this row later.
        best_ = std::max(best_, HeaderRank{0, 1, -row, 0});
        break;
      }
      const HeaderRank rank{std::ranges::count_if(record.cells, is_expected),
                            std::min<std::ptrdiff_t>(filled_cells(record), 2), -row, record.cells.size()};
      best_ = std::max(best_, rank);
    }
    return best_ > before;
  }

  [[nodiscard]] bool has_expected_name() const { return best_.expected_names > 0; }
  /// Returns the header's row number, or 0 if there is no header.
  [[nodiscard]] int row() const { return -best_.negated_row; }

 private:
  /// How much a row looks like the header. The fields are compared in order.
  struct HeaderRank {
    std::ptrdiff_t expected_names = 0;
    std::ptrdiff_t filled_cells = 0;  ///< Counted up to 2.
    int negated_row = 0;              ///< Negated, so that an earlier row ranks higher.
    std::size_t width = 0;

    auto operator<=>(const HeaderRank&) const = default;
  };

  std::unordered_set<std::string> keys_;
  HeaderRank best_;
};

/// Gives a worksheet's rows as a CsvReader would.
struct GridReader {
  explicit GridReader(const SheetCells& grid) : rows(grid) {
    for (const Row& row : grid) width = std::max(width, row.cells.size());
  }

  std::span<const Row> rows;
  std::size_t width = 0;

  [[nodiscard]] bool done() const { return rows.empty(); }
  CsvRecord next() {
    CsvRecord record{rows.front().cells};
    if (!record.cells.empty()) record.cells.resize(width);
    rows = rows.subspan(1);
    return record;
  }
};

/// Gives a stream's rows as a CsvReader would.
struct StreamReader {
  TextStream* text;
  char separator;
  int rows = 0;

  [[nodiscard]] bool done() const { return text->ahead().empty(); }

  CsvRecord next() {
    CsvRecord record = CsvReader(text->ahead(), separator).next();
    text->take_row(record.bytes, ++rows);
    return record;
  }
};

// Surplus cells mean that the others may have slid into the wrong columns.
void reject_surplus_cells(const Table& table, const Row& row) {
  const std::size_t width = table.header.cells.size();
  for (std::size_t i = width; i < row.cells.size(); ++i) {
    if (row.cells[i].empty()) continue;
    table.reject(row, fmt::format("it has {} cells, but the header has {}. Put double quotes around a cell "
                                  "that holds the separator, and write a quote inside it twice.",
                                  row.cells.size(), width));
  }
}

/// Whether a cell may have swallowed rows. That happens when a quote is left open, and an inch mark closes it
/// rows later.
bool may_hold_rows(const std::string& cell) {
  return cell.size() > 1 && std::isdigit(static_cast<unsigned char>(cell.back())) != 0 &&
         cell.find_first_of(",;\t", cell.find('\n')) != std::string::npos;
}

/// Reads the header and the rows into the table, and calls `on_row` before each row is added.
void read_rows(auto reader, int header_row, Table& table, const std::function<void()>& on_row) {
  if (header_row == 0) {
    throw InputError(
        fmt::format("{} is empty. It needs a header row and rows below it.", table.path.string()));
  }
  RowTally above_header;
  RowTally repeated_headers;
  RowTally short_rows;
  RowTally stray_quotes;
  RowTally open_quotes;
  for (int number = 1; !reader.done(); ++number) {
    CsvRecord record = reader.next();
    if (filled_cells(record) == 0 && record.cells.size() <= kMostColumns && record.bytes <= kLargestRow)
      continue;
    Row row{number, std::move(record.cells)};
    table.check_limits(row, record.bytes, std::max(row.cells.size(), table.header.cells.size()));
    if (number < header_row) {
      above_header.add(number);
    } else if (number == header_row) {
      table.header = std::move(row);
    } else if (row.cells == table.header.cells) {
      repeated_headers.add(number);
    } else {
      reject_surplus_cells(table, row);
      if (record.has_stray_quote) stray_quotes.add(number);
      if (record.bytes > 0 && std::ranges::any_of(row.cells, may_hold_rows)) open_quotes.add(number);
      if (row.cells.size() < table.header.cells.size()) short_rows.add(number);
      row.cells.resize(table.header.cells.size());
      on_row();
      table.rows.push_back(std::move(row));
    }
  }
  table.note_rows(above_header, "above the header, skipped");
  table.note_rows(repeated_headers, "repeating the header, skipped");
  table.note_rows(short_rows, "shorter than the header, the last cells taken as empty");
  table.note_rows(stray_quotes, "with a stray quote, all quotes taken as text");
  table.note_rows(open_quotes,
                  "with a cell of several lines, which may hold rows if its quote was left open");
}

void read_workbook(std::string_view bytes, const ColumnNames& expected, Table& table) {
  const auto search_in = [&](const SheetCells& grid) {
    HeaderSearch header(expected);
    header.consider(GridReader(grid));
    return header;
  };
  const auto [grid, name] =
      read_xlsx(bytes, table.path, [&](const SheetCells& one) { return search_in(one).has_expected_name(); });
  table.format += "xlsx";
  if (!name.empty())
    table.notes.push_back(fmt::format("it has several sheets, of which only \"{}\" is read", name));
  read_rows(GridReader(grid), search_in(grid).row(), table, [] {});
  for (Row& row : table.rows) row.fractions = grid[row.number - 1].fractions;
}

/// Reads CSV with whichever separator gives the likeliest header, and returns that separator's name.
std::string_view read_separated(TextStream& text, const ColumnNames& expected, Table& table,
                                const TakeRows& take) {
  HeaderSearch header(expected);
  Separator separator = kSeparators.front();
  for (const Separator& next : kSeparators) {
    if (header.consider(CsvReader(text.ahead(), next.character))) separator = next;
  }
  read_rows(StreamReader{&text, separator.character}, header.row(), table, [&] {
    if (!take || table.rows.size() < kRowsInAPart) return;
    take(table);
    table.rows.clear();
  });
  return separator.name;
}

void read_text(InputStream& input, const ColumnNames& expected, const Encoding& encoding, Table& table,
               const TakeRows& take) {
  static const RE2 json_start(R"(^\s*(?:\{\s*["}]|\[\s*[{\[\]]))");
  static const RE2 xml_start(R"(^\s*(?:<[?!]|<[\w:-]+(?:\s[^<>]*)?>\s*<))");
  TextStream text(input, encoding);
  std::string_view kind = "XML";
  if (RE2::PartialMatch(text.ahead(), json_start)) {
    kind = read_json(text, expected, table, take);
  } else if (RE2::PartialMatch(text.ahead(), xml_start)) {
    read_xml(text.rest(), table);
  } else {
    kind = read_separated(text, expected, table, take);
  }
  table.format += fmt::format("{}, {}", text.encoding(), kind);
  if (table.header.cells.empty()) table.reject({}, "it holds no records. Export it again.");
}

Table read_file_input(const std::filesystem::path& path, const ColumnNames& expected,
                      const Encoding& encoding, const TakeRows& take) {
  InputStream input(path);
  Table table;
  table.path = input.name();
  if (input.is_gzip()) table.format = "gzip, ";
  if (!take || is_zip(input.peek())) input.expect_small();
  if (input.peek().starts_with("\xD0\xCF\x11\xE0"))
    table.reject({}, "it is an old or a locked Excel workbook. Save it as .xlsx, without a password.");
  if (is_zip(input.peek())) {
    std::string bytes;
    while (!input.done()) bytes += input.next_block();
    read_workbook(bytes, expected, table);
  } else {
    read_text(input, expected, encoding, table, take);
  }
  table.sha256 = input.sha256();
  return table;
}

bool is_utf8_text(const std::string& text) {
  return simdjson::validate_utf8(text) && text.find('\0') == std::string::npos;
}

Table read_memory_input(const TableInput& input, const ColumnNames& expected) {
  Table table;
  table.path = input.path;
  table.format = "in memory";
  SheetCells grid;
  Digest digest;
  for (const std::vector<std::string>& cells : *input.rows) {
    Row& row = grid.emplace_back();
    for (const std::string& cell : cells) {
      if (!is_utf8_text(cell))
        table.reject({static_cast<int>(grid.size()), {}},
                     "it holds a NUL, or text that is not UTF-8. Give every cell as UTF-8 text.");
      row.cells.emplace_back(trim(absl::StrReplaceAll(cell, {{"\r\n", "\n"}, {"\r", "\n"}})));
    }
    digest.add(csv_line(row.cells));
  }
  table.sha256 = digest.finish();
  HeaderSearch header(expected);
  header.consider(GridReader(grid));
  read_rows(GridReader(grid), header.row(), table, [] {});
  return table;
}

/// Reads a table from memory or from a file. If `take` is empty, the rows stay in the table.
Table read_input(const TableInput& input, const ColumnNames& expected, const Encoding& encoding,
                 const TakeRows& take) {
  Table table =
      input.rows ? read_memory_input(input, expected) : read_file_input(input.path, expected, encoding, take);
  if (take) {
    take(table);
    table.rows = {};
  }
  return table;
}

}  // namespace

ColumnNames concatenate(const std::vector<ColumnNames>& lists) {
  ColumnNames all;
  for (const ColumnNames& names : lists) all.insert(all.end(), names.begin(), names.end());
  return all;
}

std::optional<Column> Table::find_column(const ColumnNames& names) const {
  std::vector<std::string> keys(header.cells.size());
  std::ranges::transform(header.cells, keys.begin(), column_key);
  for (const std::string& name : names) {
    const std::string key = column_key(name);
    const auto count = std::ranges::count(keys, key);
    if (count > 1)
      reject(header, fmt::format("{} columns are called \"{}\". Rename all but one.", count, name));
    if (count == 1) return static_cast<Column>(std::ranges::find(keys, key) - keys.begin());
  }
  return std::nullopt;
}

std::optional<Column> Table::first_column(const ColumnNames& names) const {
  for (const std::string& name : names) {
    const auto found = std::ranges::find(header.cells, column_key(name), column_key);
    if (found != header.cells.end()) return static_cast<Column>(found - header.cells.begin());
  }
  return std::nullopt;
}

Column Table::column(const ColumnNames& names, std::string_view remedy) const {
  if (const auto found = find_column(names)) return *found;
  reject(header, fmt::format("there is no \"{}\" column among {}. {}", names.front(), column_list(), remedy));
}

std::string Table::column_list() const { return quoted_list(header.cells); }

void Table::note_rows(const RowTally& tally, std::string_view what) {
  if (tally.count == 0) return;
  notes.push_back(fmt::format("{} {} (row {}{})", counted(tally.count, "row", "rows"), what,
                              fmt::join(tally.first, ", "), tally.first.size() < tally.count ? ", ..." : ""));
}

void Table::reject(const Row& row, std::string_view problem_and_remedy) const {
  throw InputError(fmt::format("{}{}: {}", path.string(),
                               row.number > 0 ? fmt::format(", row {}", row.number) : "",
                               problem_and_remedy));
}

void Table::check_limits(const Row& row, std::size_t bytes, std::size_t columns) const {
  if (bytes > kLargestRow)
    reject(row, "it has over 16 MiB. Shorten it, or close a quote that was left open.");
  if (columns > kMostColumns)
    reject(row, fmt::format("it makes over {} columns. Export only those that are needed.", kMostColumns));
  if (rows.size() * columns > kMostCells)
    reject(row, "it makes over 100 million cells. Split the file, or export fewer columns.");
}

Table read_table(const TableInput& input, const ColumnNames& expected, const Encoding& encoding) {
  return read_input(input, expected, encoding, {});
}

Table stream_table(const TableInput& input, const ColumnNames& expected, const Encoding& encoding,
                   const TakeRows& take) {
  return read_input(input, expected, encoding, take);
}

Source describe_source(const Table& table, const std::vector<ColumnRole>& roles, std::size_t rows_used) {
  Source source{table.path, table.sha256, table.format, rows_used, {}, table.header.cells, table.notes};
  std::erase(source.unused_columns, "");
  for (const auto& [role, column] : roles) {
    if (!column) continue;
    source.columns.emplace_back(role, table.header[*column]);
    std::erase(source.unused_columns, table.header[*column]);
  }
  return source;
}

}  // namespace facetry
