#include "io/export/report_writer.h"

#include <map>
#include <unordered_map>

#include "facetry/input.h"
#include "io/table/csv.h"
#include "io/table/table.h"

namespace facetry {
namespace {

constexpr std::size_t kCategoryCell = 1;

constexpr std::size_t kTextsInARecord = 3;

/// Reads an existing report into its categories. People may have moved or added columns, and a spreadsheet
/// may have dropped the apostrophes or changed the encoding.
std::map<CategoryPath, SpooledCategory> read_report(const ReportFormat& format,
                                                    const std::filesystem::path& path) try {
  CategorySpooler spooler;
  stream_table(path, format.header, Encoding("windows-1252"), [&](const Table& table) {
    std::vector<std::optional<Column>> columns;
    columns.reserve(format.header.size());
    for (const std::string& name : format.header) columns.push_back(table.find_column({name}));
    if (!columns[kCategoryCell]) return;
    for (const Row& row : table.rows) {
      std::string line;
      for (const std::optional<Column>& column : columns) {
        if (&column != columns.data()) line += ',';
        append_safe_cell(line, row[column]);
      }
      spooler.add(std::string(restore_formula(row[columns[kCategoryCell]])),
                  {row[columns.front()], row[columns.back()], line + "\r\n"});
    }
  });
  std::map<CategoryPath, SpooledCategory> categories;
  for (SpooledCategory& category : std::move(spooler).finish())
    categories.try_emplace(CategoryPath(category.name), std::move(category));
  return categories;
} catch (const InputError&) {
  return {};  // The file is missing, or is no longer a report.
}

void for_each_row(const SpooledCategory& category, const auto& take) {
  for (const Chunk& chunk : category.chunks) {
    const std::vector<std::string> texts = chunk.texts();
    for (std::size_t i = 0; i < texts.size(); i += kTextsInARecord)
      take(texts[i], texts[i + 1], texts[i + 2]);
  }
}

}  // namespace

ReportWriter::ReportWriter(const ReportFormat& format, const std::filesystem::path& folder,
                           const std::filesystem::path& stage)
    : format_(&format),
      earlier_(read_report(format, folder / format.file_name)),
      output_(stage / format.file_name) {
  output_.append(std::string(kByteOrderMark) + csv_line(format.header));
}

void ReportWriter::keep(const CategoryPath& category) {
  for_each_row(earlier_[category], [&](const auto& /*id*/, const auto& /*mark*/, const std::string& line) {
    output_.append(line);
  });
}

void ReportWriter::add(const CategoryResult& result, bool marks_new) {
  std::unordered_map<std::string, bool> was_new;
  for_each_row(earlier_[CategoryPath(result.category)],
               [&](const std::string& id, const std::string& mark, const auto& /*line*/) {
                 was_new.emplace(id, !mark.empty());
               });
  for (ReportRow& row : format_->rows_of(result)) {
    const auto earlier = was_new.find(row.front());
    const bool is_new = marks_new ? !was_new.empty() && earlier == was_new.end()
                                  : earlier != was_new.end() && earlier->second;
    row.emplace_back(is_new ? "yes" : "");
    output_.append(csv_line(row));
  }
}

}  // namespace facetry
