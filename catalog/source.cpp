#include "catalog/source.h"

namespace facetry {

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
