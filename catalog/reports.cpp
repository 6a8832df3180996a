#include "catalog/reports.h"

#include <map>
#include <unordered_map>

#include "catalog/csv.h"
#include "catalog/input_error.h"
#include "catalog/table.h"

namespace facetry {
namespace {

constexpr std::size_t kCategoryCell = 1;

constexpr std::size_t kTextsInARecord = 3;

/// People may have moved or added columns, and a spreadsheet may have dropped the apostrophes and the UTF-8.
std::map<CategoryPath, Shelf> read_report(const ReportFormat& format, const std::filesystem::path& path) try {
  Shelver shelver;
  stream_table(path, format.header, Encoding("windows-1252"), [&](const Table& table) {
    std::vector<std::optional<Column>> columns;
    columns.reserve(format.header.size());
    for (const std::string& name : format.header) columns.push_back(table.find_column({name}));
    if (!columns[kCategoryCell]) return;
    for (const Row& row : table.rows) {
      std::string line;
      for (const std::optional<Column>& column : columns)
        append_safe_cell(&column == columns.data() ? line : line += ',', row[column]);
      shelver.add(std::string(restore_formula(row[columns[kCategoryCell]])),
                  {row[columns.front()], row[columns.back()], line + "\r\n"});
    }
  });
  std::map<CategoryPath, Shelf> shelves;
  for (Shelf& shelf : std::move(shelver).finish())
    shelves.try_emplace(CategoryPath(shelf.name), std::move(shelf));
  return shelves;
} catch (const InputError&) {
  return {};  // It is missing, or no longer a report.
}

void for_each_row(const Shelf& shelf, const auto& take) {
  for (const Bundle& bundle : shelf.bundles) {
    const std::vector<std::string> texts = bundle.texts();
    for (std::size_t i = 0; i < texts.size(); i += kTextsInARecord)
      take(texts[i], texts[i + 1], texts[i + 2]);
  }
}

}  // namespace

ReportDraft::ReportDraft(const ReportFormat& format, const std::filesystem::path& folder,
                         const std::filesystem::path& stage)
    : format_(&format),
      earlier_(read_report(format, folder / format.file_name)),
      draft_(stage / format.file_name) {
  draft_.append(std::string(kByteOrderMark) + csv_line(format.header));
}

void ReportDraft::keep(const CategoryPath& category) {
  for_each_row(earlier_[category], [&](const auto& /*id*/, const auto& /*mark*/, const std::string& line) {
    draft_.append(line);
  });
}

void ReportDraft::add(const CategoryResult& result, bool marks_new) {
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
    draft_.append(csv_line(row));
  }
}

}  // namespace facetry
