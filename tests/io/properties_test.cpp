#include "tests/support/properties.h"

#include "base/text.h"
#include "io/answers/sheet.h"
#include "io/export/exports.h"
#include "io/feed/taxonomy_reader.h"
#include "io/table/csv.h"
#include "io/table/xlsx_writer.h"
#include "tests/support/answers.h"
#include "tests/support/scratch_folder.h"

namespace facetry {
namespace {

/// Generates a table's cell, trimmed and not empty. It starts with no apostrophe, as that would be a
/// spreadsheet's escape.
rc::Gen<std::string> cell_text() {
  return rc::gen::suchThat(
      rc::gen::map(awkward_text(), [](const std::string& text) { return std::string(trim(text)); }),
      [](const std::string& text) { return !text.empty() && !text.starts_with('\''); });
}

RC_GTEST_PROP(RoundTrip, ASheetGivesBackItsQuestions, ()) {
  const ScratchFolder folder;
  Sheet sheet{{}, "", {{kKarts, {}}}};
  for (const std::string& value :
       *rc::gen::nonEmpty(rc::gen::container<std::vector<std::string>>(cell_text())))
    sheet.questions.push_back(question_of("Colour", value));
  const std::filesystem::path file = folder.path() / *rc::gen::element("round.csv", "round.xlsx");
  write_sheet(sheet, file);

  const Table table = read_table(file, {"id", "value"});
  Grid filled{table.header.cells};
  for (const Row& row : table.rows)
    filled.emplace_back(row.cells)[static_cast<std::size_t>(table.column({"verdict"}))] = "yes";
  const std::vector<FilledRow> rows =
      read_sheet(folder.write("filled.xlsx", xlsx_file({"Questions", filled})));
  RC_ASSERT(rows.size() == sheet.questions.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    RC_ASSERT(rows[i].id == sheet.questions[i].id);
    RC_ASSERT(rows[i].value == sheet.questions[i].value);
  }
}

RC_GTEST_PROP(RoundTrip, EachExportGivesBackItsTaxonomy, ()) {
  const ScratchFolder folder;
  const std::string type = *cell_text();
  Taxonomy taxonomy;
  for (const std::string& value : *rc::gen::nonEmpty(rc::gen::unique<std::vector<std::string>>(cell_text())))
    taxonomy.add(kKarts, "7", {type, {value, {*cell_text()}, *cell_text()}});
  const Grid table = taxonomy_table(taxonomy);
  for (const std::string& file : {csv_file(table), xlsx_file({"Taxonomy", table}), taxonomy_json(taxonomy)})
    RC_ASSERT(taxonomy_table(read_taxonomy(folder.write("export", file))) == table);
}

}  // namespace
}  // namespace facetry
