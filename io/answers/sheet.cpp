#include "io/answers/sheet.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/file.h"
#include "base/text.h"
#include "catalog/category_path.h"
#include "io/table/csv.h"
#include "io/table/table.h"
#include "io/table/xlsx_writer.h"

namespace facetry {
namespace {

using NamedColumn = std::pair<std::string, SheetColumn>;

const std::vector<NamedColumn>& sheet_columns() {
  static const std::vector<NamedColumn> columns{
      {"id", {4}},
      {"category", {22}},
      {"attribute_type", {18}},
      {"value", {24}},
      {"variants", {24, false, "A yes accepts these spellings too. Delete any that is wrong."}},
      {"listings", {9}},
      {"example", {50}},
      {"question", {26}},
      {"verdict", {10, true, "yes, no or skip. With a correction to the right, say yes or leave it empty."}},
      {"correct_type", {18, true, "The type that it belongs to: an existing one, or a new name."}},
      {"correct_value", {18, true, "How the value should be worded."}},
      {"same_as", {18, true, "The value of which it is only another spelling."}},
      {"applies_to", {22, true, "A parent category, to give this answer in all below it."}},
      {"note", {24, true}},
      {"reviewer", {12}}};
  return columns;
}

ColumnNames sheet_header() {
  ColumnNames names;
  for (const auto& [name, style] : sheet_columns()) names.push_back(name);
  return names;
}

std::vector<DropDown> drop_downs_of(const Sheet& sheet) {
  const auto column = [](std::string_view name) {
    return static_cast<int>(std::ranges::find(sheet_columns(), name, &NamedColumn::first) -
                            sheet_columns().begin());
  };
  const auto rows = static_cast<int>(sheet.questions.size());
  std::vector<DropDown> lists{
      {column("verdict"), 1, rows, {kVerdictNames.begin(), kVerdictNames.end()}, true}};
  for (int first = 0, end = 0; first < rows; first = end) {
    const std::string& category = sheet.questions[first].category;
    while (end < rows && sheet.questions[end].category == category) ++end;
    lists.push_back({column("correct_type"), first + 1, end, sheet.types.at(category)});
    lists.push_back({column("applies_to"), first + 1, end, parents_of(category)});
  }
  return lists;
}

}  // namespace

void write_sheet(const Sheet& sheet, const std::filesystem::path& path) {
  Worksheet worksheet{"Questions", {sheet_header()}, {}, drop_downs_of(sheet)};
  for (const auto& [name, style] : sheet_columns()) worksheet.columns.push_back(style);
  for (const Question& question : sheet.questions) {
    worksheet.rows.push_back({question.id, question.category, question.attribute_type, question.value,
                              join_list(question.variants), std::to_string(question.listings),
                              question.example, ask(question), "", "", "", "", "", "", sheet.reviewer});
  }
  create_file(path, comparable(path.extension().string()) == ".csv" ? csv_file(worksheet.rows)
                                                                    : xlsx_file(worksheet));
}

std::vector<FilledRow> read_sheet(const TableInput& input, const Encoding& encoding) {
  const Table table = read_table(input, sheet_header(), encoding);
  constexpr std::string_view kRemedy =
      "Give a sheet from `write_round`, or a report with a verdict column added.";
  std::map<std::string, std::optional<Column>, std::less<>> columns;
  for (const std::string& name : sheet_header()) columns[name] = table.find_column({name});
  columns["id"] = table.column({"id"}, kRemedy);
  columns["verdict"] = table.column({"verdict"}, kRemedy);
  columns["value"] = table.find_column({"synonym", "value"});
  columns["attribute_type"] = table.find_column({"attribute_type", "suggested_name"});

  const auto known_value = table.find_column({"synonym"}) ? table.find_column({"value"}) : std::nullopt;

  std::vector<FilledRow> rows;
  for (const Row& row : table.rows) {
    const auto cell = [&](std::string_view name) {
      return std::string(restore_formula(row[columns.find(name)->second]));
    };
    const Reply reply{.correct_type = one_line(cell("correct_type")),
                      .correct_value = one_line(cell("correct_value")),
                      .same_as = one_line(cell("same_as")),
                      .applies_to = cell("applies_to"),
                      .note = cell("note")};
    if (cell("verdict").empty() && reply == Reply()) continue;
    rows.push_back({row.number, cell("id"), cell("category"), cell("attribute_type"), cell("value"),
                    columns["variants"] ? std::optional(cell("variants")) : std::nullopt, cell("reviewer"),
                    cell("verdict"), reply, std::string(restore_formula(row[known_value])), cell("example")});
  }
  return rows;
}

bool looks_converted(std::string_view cell) {
  static const RE2 other(
      R"((?i)0\d:\d\d(?::\d\d)?|\d\d?:\d\d(?::\d\d)? ?[ap]m|-?\d(?:[.,]\d+)?e[-+]\d\d+|#[^ ]{3,}[!?]|#n/[adv]|#nv|#{3,}|err:\d+)");
  static const RE2 date(fmt::format(
      R"((?i)(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?|{day}[-/.]{day}[-/.](?:19|20)?\d\d|{day}[-./ ]+{month}(?:[-./ ]+\d{{2,4}})?)"
      R"(|{month}[-./ ]+\d{{2,4}}|\d\d?:\d\d:00(?: [ap]m)?)(?:[ T][\d:]+(?: [ap]m)?)?)",
      fmt::arg("day", "(?:0?[1-9]|[12][0-9]|3[01])"),
      fmt::arg(
          "month",
          R"((?:jan|janv|feb|févr|mar|mär|mrz|apr|avr|may|mai|jun|jul|aug|sep|sept|oct|okt|nov|dec|dez|déc)\.?)")));
  return RE2::FullMatch(cell, date) || RE2::FullMatch(cell, other);
}

bool may_be_misencoded(std::string_view cell, std::string_view original) {
  // A wrong encoding turns the letters outside ASCII into other such letters, or into question marks.
  const auto in_ascii = [](std::string_view text) {
    std::string kept(text);
    std::erase_if(kept, [](unsigned char byte) { return byte >= 0x80 || byte == '?' || byte == ' '; });
    return kept;
  };
  const bool needs_an_encoding =
      std::ranges::any_of(original, [](unsigned char byte) { return byte >= 0x80; });
  return needs_an_encoding && in_ascii(cell) == in_ascii(original);
}

bool may_be_spoilt(std::string_view cell, std::string_view original) {
  static const RE2 number(R"([-+$€£]?[\d.,:/ %E+-]+|TRUE|FALSE)");
  return may_be_misencoded(cell, original) || looks_converted(cell) || RE2::FullMatch(cell, number);
}

}  // namespace facetry
