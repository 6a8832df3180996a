#include "catalog/reports.h"

#include "catalog/csv.h"
#include "catalog/file.h"
#include "catalog/report_rows.h"
#include "catalog/table.h"

namespace facetry {

ReportWriter::ReportWriter(std::filesystem::path folder, const CategoryPath& replaced)
    : folder_(std::move(folder)) {
  prepare_output_folder(folder_);
  for (const ReportFormat& format : report_formats()) {
    LinesByCategory& kept = kept_by_file_[format.file_name];
    const std::filesystem::path path = folder_ / format.file_name;
    if (replaced.is_root() || !std::filesystem::exists(path)) continue;

    const Table table = read_table(path, format.header);
    if (table.header.cells != format.header) {
      table.reject(table.header,
                   "the columns have been changed, so the other categories' rows cannot be kept. Move the "
                   "file away, or run without --category.");
    }
    const Column category = table.column({"category"});
    for (Row row : table.rows) {
      const CategoryPath place(restore_formula(row[category]));
      if (replaced.contains(place)) continue;
      // A spreadsheet that saved the report may have dropped the apostrophes.
      for (std::string& cell : row.cells) cell = defuse_formula(cell);
      kept[place] += csv_line(row.cells);
    }
  }
}

void ReportWriter::write(std::span<const CategoryResult> results) const {
  for (const ReportFormat& format : report_formats()) {
    LinesByCategory lines = kept_by_file_.at(format.file_name);
    for (const CategoryResult& result : results) {
      std::string& own_lines = lines[CategoryPath(result.category)];
      for (const ReportRow& row : format.rows_of(result)) own_lines += csv_line(row);
    }
    std::string report = "\uFEFF" + csv_line(format.header);  // Excel needs the BOM to see UTF-8.
    for (const auto& [category, text] : lines) report += text;
    replace_file(folder_ / format.file_name, report);
  }
}

}  // namespace facetry
