#include "catalog/reports.h"

#include <map>
#include <unordered_map>

#include "catalog/csv.h"
#include "catalog/input_error.h"
#include "catalog/table.h"

namespace facetry {
namespace {

constexpr std::size_t kCategoryCell = 1;

using RowsByCategory = std::map<CategoryPath, std::vector<ReportRow>>;

/// People may have moved or added columns, and a spreadsheet may have dropped the apostrophes.
RowsByCategory read_report(const ReportFormat& format, const std::filesystem::path& path) try {
  const Table table = read_table(path, format.header);
  std::vector<std::optional<Column>> columns;
  columns.reserve(format.header.size());
  for (const std::string& name : format.header) columns.push_back(table.find_column({name}));
  if (!columns[kCategoryCell]) return {};
  RowsByCategory rows;
  for (const Row& row : table.rows) {
    ReportRow& cells = rows[CategoryPath(restore_formula(row[columns[kCategoryCell]]))].emplace_back();
    for (const std::optional<Column> column : columns) cells.push_back(defuse_formula(row[column]));
  }
  return rows;
} catch (const InputError&) {
  return {};  // It is missing, or no longer a report.
}

void mark_new(std::vector<ReportRow>& rows, const std::vector<ReportRow>& earlier, bool is_searched) {
  std::unordered_map<std::string_view, std::string_view> marks;
  for (const ReportRow& row : earlier) marks.emplace(row.front(), row.back());
  for (ReportRow& row : rows) {
    const auto mark = marks.find(row.front());
    const bool is_new =
        is_searched ? !marks.empty() && mark == marks.end() : mark != marks.end() && !mark->second.empty();
    row.emplace_back(is_new ? "yes" : "");
  }
}

}  // namespace

std::string draft_report(const ReportFormat& format, const std::filesystem::path& folder,
                         std::span<const CategoryResult> results,
                         const std::optional<CategoryPath>& searched) {
  const auto is_searched = [&](const CategoryPath& path) { return searched && searched->contains(path); };
  RowsByCategory earlier = read_report(format, folder / format.file_name);
  RowsByCategory rows;
  for (const CategoryResult& result : results) {
    if (result.failure) continue;
    const CategoryPath path(result.category);
    mark_new(rows[path] = format.rows_of(result), earlier[path], is_searched(path));
  }
  std::erase_if(earlier, [&](const auto& entry) { return is_searched(entry.first); });
  rows.merge(earlier);

  std::string report = std::string(kByteOrderMark) + csv_line(format.header);
  for (const auto& [path, of_category] : rows) {
    for (const ReportRow& row : of_category) report += csv_line(row);
  }
  return report;
}

}  // namespace facetry
