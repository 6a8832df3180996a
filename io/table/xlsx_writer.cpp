#include "io/table/xlsx_writer.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <re2/re2.h>
#include <unicode/unistr.h>
#include <xlsxwriter.h>

#include <cstdio>
#include <memory>
#include <stdexcept>

#include "base/file.h"

namespace facetry {
namespace {

constexpr lxw_color_t kTypingColour = 0xFFF9E5;

void check(lxw_error error) {
  if (error != LXW_NO_ERROR)
    throw std::runtime_error(fmt::format("Cannot make a workbook: {}", lxw_strerror(error)));
}

lxw_format* text_format(lxw_workbook* workbook, bool is_header, bool is_for_typing) {
  lxw_format* format = workbook_add_format(workbook);
  format_set_num_format(format, "@");
  if (is_header) format_set_bold(format);
  if (is_for_typing) {
    format_set_bg_color(format, kTypingColour);
    format_set_border(format, LXW_BORDER_HAIR);
  }
  return format;
}

/// A workbook spells the characters that XML forbids as `_x001B_`, so text of that form must be escaped
/// itself. The library spells only the control characters so, and takes malformed UTF-8 as it comes.
void write_text(lxw_worksheet* worksheet, std::size_t row, std::size_t column, std::string_view cell,
                lxw_format* format) {
  static const RE2 like_an_escape("_(x[[:xdigit:]]{4})");
  std::string text;
  icu::UnicodeString::fromUTF8(cell).toUTF8String(text);
  RE2::GlobalReplace(&text, like_an_escape, "_x005F_\\1");
  absl::StrReplaceAll({{"\uFFFE", "_xFFFE_"}, {"\uFFFF", "_xFFFF_"}}, &text);
  check(worksheet_write_string(worksheet, row, column, text.c_str(), format));
}

void write_cells(lxw_workbook* workbook, lxw_worksheet* worksheet, const Worksheet& sheet) {
  const std::size_t width = sheet.rows.front().size();
  for (std::size_t column = 0; column < width; ++column) {
    const SheetColumn style = column < sheet.columns.size() ? sheet.columns[column] : SheetColumn();
    lxw_format* const header = text_format(workbook, true, style.is_for_typing);
    lxw_format* const body = text_format(workbook, false, style.is_for_typing);
    check(worksheet_set_column(worksheet, column, column, style.width, nullptr));
    if (!style.help.empty()) check(worksheet_write_comment(worksheet, 0, column, style.help.c_str()));
    for (std::size_t row = 0; row < sheet.rows.size(); ++row)
      write_text(worksheet, row, column, sheet.rows[row][column], row == 0 ? header : body);
  }
  worksheet_freeze_panes(worksheet, 1, 0);
  check(worksheet_autofilter(worksheet, 0, 0, sheet.rows.size() - 1, width - 1));
}

/// The choices go on a hidden sheet, because a list inside the rule could hold no comma and little text.
void add_drop_downs(lxw_workbook* workbook, lxw_worksheet* worksheet,
                    const std::vector<DropDown>& drop_downs) {
  lxw_worksheet* const lists = workbook_add_worksheet(workbook, "Choices");
  worksheet_hide(lists);
  for (lxw_row_t next = 0; const DropDown& list : drop_downs) {
    if (list.choices.empty()) continue;
    std::string range = fmt::format("=Choices!$A${}:$A${}", next + 1, next + list.choices.size());
    for (const std::string& choice : list.choices) write_text(lists, next++, 0, choice, nullptr);
    lxw_data_validation rule{};
    rule.validate = LXW_VALIDATION_TYPE_LIST_FORMULA;
    rule.value_formula = range.data();
    rule.show_error = list.is_strict ? LXW_VALIDATION_ON : LXW_VALIDATION_OFF;
    check(worksheet_data_validation_range(worksheet, list.first_row, list.column, list.last_row, list.column,
                                          &rule));
  }
}

}  // namespace

std::string xlsx_file(const Worksheet& sheet) {
  // The library writes only to a path.
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> scratch(std::tmpfile());
  if (!scratch) check(LXW_ERROR_CREATING_TMPFILE);
  const std::string path = fmt::format("/proc/self/fd/{}", fileno(scratch.get()));

  std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> workbook(workbook_new(path.c_str()),
                                                                       lxw_workbook_free);
  lxw_worksheet* const worksheet = workbook_add_worksheet(workbook.get(), sheet.name.c_str());
  write_cells(workbook.get(), worksheet, sheet);
  if (!sheet.drop_downs.empty()) add_drop_downs(workbook.get(), worksheet, sheet.drop_downs);
  check(workbook_close(workbook.release()));
  return read_file(path);
}

}  // namespace facetry
