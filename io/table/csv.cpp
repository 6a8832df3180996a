#include "io/table/csv.h"

#include <csv.h>
#include <re2/re2.h>

#include <memory>
#include <optional>

#include "base/text.h"
#include "io/table/limits.h"

namespace facetry {
namespace {

constexpr unsigned char kNoQuote = 0;

struct ParsedRecord {
  std::vector<std::string> cells;
  std::size_t length = 0;
  bool complete = false;
};

void add_cell(void* text, std::size_t size, void* record) {
  std::vector<std::string>& cells = static_cast<ParsedRecord*>(record)->cells;
  if (cells.size() <= kMostColumns) cells.emplace_back(trim({static_cast<const char*>(text), size}));
}

void end_record(int /*terminator*/, void* record) { static_cast<ParsedRecord*>(record)->complete = true; }

// Parses the first record of the text, or returns nothing if it breaks the rules of quoting. libcsv's lenient
// mode is no use here, because after a stray quote it silently swallows the following rows.
std::optional<ParsedRecord> parse_record(std::string_view text, char separator, unsigned char quote) {
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> cleanup(&parser, csv_free);
  csv_set_delim(&parser, separator);
  csv_set_quote(&parser, quote);
  csv_set_blk_size(&parser, 1 << 16);

  ParsedRecord record;
  while (!record.complete && record.length < text.size()) {
    const std::size_t line_end = std::min(text.find('\n', record.length), text.size() - 1) + 1;
    const std::size_t size = line_end - record.length;
    if (line_end > kLargestRow) return ParsedRecord{{}, line_end};
    if (csv_parse(&parser, &text[record.length], size, add_cell, end_record, &record) != size) return {};
    record.length = line_end;
  }
  if (csv_fini(&parser, add_cell, end_record, &record) != 0) return {};
  return record;
}

bool starts_formula(std::string_view text) {
  static const RE2 negative_number(R"(-\d+(?:\.\d+)?)");
  return text.substr(0, 1).find_first_of("=+-@\t\r") == 0 && !RE2::FullMatch(text, negative_number);
}

}  // namespace

CsvRecord CsvReader::next() {
  std::optional<ParsedRecord> record = parse_record(rest_, separator_, CSV_QUOTE);
  const bool has_stray_quote = !record;
  if (has_stray_quote) record = parse_record(rest_, separator_, kNoQuote);
  if (!record) throw std::bad_alloc();  // Without quoting, only memory can fail.
  rest_.remove_prefix(record->length);
  return {std::move(record->cells), has_stray_quote, record->length};
}

void append_cell(std::string& line, std::string_view cell) {
  const auto needs_quotes = [](char c) {
    return c == ',' || c == ';' || c == '"' || c == '\t' || c == '\r' || c == '\n';
  };
  if (std::ranges::none_of(cell, needs_quotes)) {
    line += cell;
    return;
  }
  const std::size_t start = line.size();
  const std::size_t room = 2 * cell.size() + 2;
  line.resize(start + room);
  line.resize(start + csv_write(&line[start], room, cell.data(), cell.size()));
}

void append_safe_cell(std::string& line, std::string_view cell) {
  starts_formula(cell) ? append_cell(line, defuse_formula(cell)) : append_cell(line, cell);
}

std::string csv_line(std::span<const std::string> cells, char separator) {
  std::string line;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) line += separator;
    append_cell(line, cell);
  }
  return line + "\r\n";
}

std::string safe_csv_line(std::initializer_list<std::string_view> cells) {
  std::string line;
  for (const std::string_view& cell : cells) {
    if (&cell != cells.begin()) line += ',';
    append_safe_cell(line, cell);
  }
  return line + "\r\n";
}

std::string defuse_formula(std::string_view text) {
  return std::string(starts_formula(text) ? "'" : "").append(text);
}

std::string csv_file(std::span<const std::vector<std::string>> rows) {
  std::string text(kByteOrderMark);
  for (std::vector<std::string> row : rows) {
    for (std::string& cell : row) cell = defuse_formula(cell);
    text += csv_line(row);
  }
  return text;
}

std::string_view restore_formula(std::string_view cell) {
  return cell.starts_with('\'') && starts_formula(cell.substr(1)) ? cell.substr(1) : cell;
}

}  // namespace facetry
