#include "io/table/xlsx_reader.h"

#include <fmt/chrono.h>
#include <re2/re2.h>
#include <zip.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <stdexcept>

#include "base/text.h"
#include "facetry/input.h"
#include "io/table/limits.h"

namespace facetry {
namespace {

constexpr std::size_t kMostSheetRows = 1 << 20;

/// The XML parts of a workbook (ECMA-376).
class Package {
 public:
  explicit Package(std::string_view bytes) : size_(bytes.size()) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (archive_) return;
    zip_source_free(source);
    throw std::invalid_argument("it is cut short or damaged");
  }

  /// Parses one part. The document is empty if there is no such part.
  [[nodiscard]] pugi::xml_document part(const std::string& name) const {
    pugi::xml_document document;
    zip_stat_t about{};
    if (zip_stat(archive_.get(), name.c_str(), 0, &about) != 0) return document;
    if (about.size >= kLargestInput) throw std::invalid_argument("a part of it unpacks to 1 GiB or more");
    constexpr std::size_t kBestDeflation = 1032;
    if (about.size > kBestDeflation * size_) throw std::invalid_argument(name + " is damaged");
    std::string xml(about.size, '\0');
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen(archive_.get(), name.c_str(), 0),
                                                                  zip_fclose);
    const bool is_read = file && zip_fread(file.get(), xml.data(), xml.size() + 1) == std::ssize(xml);
    if (!is_read ||
        !document.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata_single))
      throw std::invalid_argument(name + " is damaged");
    return document;
  }

 private:
  std::size_t size_;
  std::unique_ptr<zip_t, decltype(&zip_discard)> archive_{nullptr, zip_discard};
};

std::string part_of_sheet(const Package& package, const pugi::xml_node& sheet) {
  const std::string target = package.part("xl/_rels/workbook.xml.rels")
                                 .document_element()
                                 .find_child_by_attribute("Id", sheet.attribute("r:id").value())
                                 .attribute("Target")
                                 .value();
  if (target.empty()) throw std::invalid_argument("a worksheet is missing");
  return target.starts_with('/') ? target.substr(1) : "xl/" + target;
}

/// Returns the text of an item that is plain or in formatted runs, without any phonetic guide.
std::string rich_text(const pugi::xml_node& item) {
  std::string text = item.child_value("t");
  for (const pugi::xml_node run : item.children("r")) text += run.child_value("t");
  // Workbooks escape only control characters, which are dropped, and an underscore that looks like an escape.
  static const RE2 escape("_x005F(_)|_x00[01][[:xdigit:]]_|_xFFF[EF]_|\r");
  RE2::GlobalReplace(&text, escape, "\\1");
  return std::string(trim(text));
}

enum class NumberStyle { plain, date, percent };

NumberStyle style_of(int format, std::string code) {
  // `_` and `*` pad with the character after them, and the zeros of `ss.00` are part of a time.
  static const RE2 literals(R"("[^"]*"|[\\_*].|\[[^hms\]][^\]]*\]|(?i:General|s[.,]0+))");
  RE2::GlobalReplace(&code, literals, "");
  const auto within = [&](int first, int last) { return format >= first && format <= last; };
  if (within(9, 10) || code.find('%') != std::string::npos) return NumberStyle::percent;
  if (code.find_first_of("0#?") != std::string::npos) return NumberStyle::plain;
  const bool is_built_in_date = within(14, 22) || within(27, 36) || within(45, 47) || within(50, 58);
  const bool has_date_code = code.find_first_of("dmyhDMYH") != std::string::npos;
  return is_built_in_date || has_date_code ? NumberStyle::date : NumberStyle::plain;
}

std::string_view type_of(const pugi::xml_node& cell) { return cell.attribute("t").as_string("n"); }

/// Turns cells into text, using the workbook's shared strings and number formats.
class CellTexts {
 public:
  CellTexts(const Package& package, const pugi::xml_node& workbook)
      : unix_day_(workbook.child("workbookPr").attribute("date1904").as_bool() ? 24107 : 25569) {
    const pugi::xml_document strings = package.part("xl/sharedStrings.xml");
    for (const pugi::xml_node item : strings.document_element().children("si"))
      shared_.push_back(rich_text(item));
    const pugi::xml_document styles = package.part("xl/styles.xml");
    std::map<int, std::string> codes;
    for (const pugi::xml_node format : styles.document_element().child("numFmts"))
      codes[format.attribute("numFmtId").as_int()] = format.attribute("formatCode").value();
    for (const pugi::xml_node style : styles.document_element().child("cellXfs").children("xf")) {
      const int format = style.attribute("numFmtId").as_int();
      styles_.push_back(style_of(format, codes[format]));
    }
  }

  [[nodiscard]] std::string operator()(const pugi::xml_node& cell) const {
    const std::string_view type = type_of(cell);
    const pugi::xml_text value = cell.child("v").text();
    if (type == "inlineStr") return rich_text(cell.child("is"));
    if (value.empty()) return {};
    if (type == "b") return value.as_bool() ? "TRUE" : "FALSE";
    if (type == "n") return number(value.as_double(), cell.attribute("s").as_uint());
    if (type != "s") return std::string(trim(value.get()));
    if (value.as_uint() >= shared_.size()) throw std::invalid_argument("a cell's text is missing");
    return shared_[value.as_uint()];
  }

 private:
  [[nodiscard]] std::string number(double value, std::size_t style) const {
    const NumberStyle shown = style < styles_.size() ? styles_[style] : NumberStyle::plain;
    if (shown == NumberStyle::percent) return fmt::format("{:.15g}%", 100 * value);
    if (shown == NumberStyle::date && std::abs(value) < 3e6)
      return fmt::format("{:%Y-%m-%d %H:%M}", fmt::gmtime(std::llround((value - unix_day_) * 86400)));
    return fmt::format("{:.15g}", value);  // A spreadsheet shows 15 digits.
  }

  int unix_day_;
  std::vector<std::string> shared_;
  std::vector<NumberStyle> styles_;
};

/// Returns the column of a cell reference, such as 1 for `A7`. A cell without a reference follows the one
/// before.
std::size_t column_number(std::string_view reference, std::size_t previous) {
  std::size_t number = 0;
  for (const char letter : reference.substr(0, 4)) {
    if (letter >= 'A' && letter <= 'Z') number = 26 * number + (letter - 'A' + 1);
  }
  return number > 0 ? number : previous + 1;
}

void put_cell(Row& row, std::size_t place, const pugi::xml_node& cell, std::string text) {
  if (type_of(cell) == "n" && text.find('.') != std::string::npos) row.fractions.push_back(Column{place});
  row.cells.resize(std::max(row.cells.size(), place + 1));
  row.cells[place] = std::move(text);
}

SheetCells read_cells(const pugi::xml_node& rows, const CellTexts& text_of) {
  SheetCells grid;
  std::size_t width = 0;
  std::size_t bytes = 0;  // Cells can share one text, and so hold more than the file does.
  for (std::size_t row = 0; const pugi::xml_node cells : rows.children("row")) {
    row = cells.attribute("r").as_ullong(row + 1);
    const std::size_t bytes_above = bytes;
    for (std::size_t column = 0; const pugi::xml_node cell : cells.children("c")) {
      column = column_number(cell.attribute("r").value(), column);
      std::string text = text_of(cell);
      if (text.empty()) continue;
      bytes += text.size();
      if (bytes - bytes_above > kLargestRow)
        throw std::invalid_argument(fmt::format("row {} has over 16 MiB", row));
      if (bytes >= kLargestInput) throw std::invalid_argument("its cells hold 1 GiB or more");
      width = std::max(width, column);
      if (row == 0 || row > kMostSheetRows || column > kMostColumns || row * width > kMostCells)
        throw std::invalid_argument("its cells are spread too wide");
      grid.resize(std::max(grid.size(), row));
      put_cell(grid[row - 1], column - 1, cell, std::move(text));
    }
  }
  return grid;
}

}  // namespace

NamedCells read_xlsx(std::string_view bytes, const std::filesystem::path& path,
                     const std::function<bool(const SheetCells&)>& is_wanted) try {
  const Package package(bytes);
  const pugi::xml_document workbook = package.part("xl/workbook.xml");
  const CellTexts texts(package, workbook.document_element());
  const pugi::xpath_node_set sheets =
      workbook.select_nodes("*/sheets/sheet[not(@state) or @state='visible']");
  if (sheets.empty()) throw std::invalid_argument("it has no worksheet");
  const auto read = [&](const pugi::xpath_node& sheet) {
    const pugi::xml_document cells = package.part(part_of_sheet(package, sheet.node()));
    return NamedCells{read_cells(cells.document_element().child("sheetData"), texts),
                      sheets.size() > 1 ? sheet.node().attribute("name").value() : ""};
  };
  for (const pugi::xpath_node& sheet : sheets) {
    if (NamedCells found = read(sheet); sheets.size() == 1 || is_wanted(found.grid)) return found;
  }
  return read(sheets.first());
} catch (const std::invalid_argument& error) {
  throw InputError(
      fmt::format("{} cannot be read as an Excel workbook: {}. Save it again as .xlsx or as \"CSV UTF-8\".",
                  path.string(), error.what()));
}

}  // namespace facetry
