#include "catalog/wide_taxonomy.h"

#include <fmt/format.h>

#include "catalog/text.h"

namespace facetry {

Taxonomy wide_taxonomy(Table& table, std::optional<Column> category) {
  const auto category_id = table.find_column({"category_id"});
  std::vector<ColumnRole> roles{{"category", category}, {"category_id", category_id}};
  std::vector<Column> types;
  for (std::size_t i = 0; i < table.header.cells.size(); ++i) {
    if (const auto column = static_cast<Column>(i); column != category && column != category_id)
      types.push_back(column);
  }

  Taxonomy taxonomy;
  RowTally continued;
  std::string_view name;
  for (const Row& row : table.rows) {
    if (row[category].empty() && !name.empty()) continued.add(row.number);
    if (!row[category].empty()) name = row[category];
    for (const Column type : types) {
      if (table.header[type].empty() && !row[type].empty())
        table.reject(row, fmt::format(R"("{}" is in a column without a name. Name its type in the header.)",
                                      row[type]));
      for (std::string& value : split(row[type], '|'))
        taxonomy.add(name, row[category_id], {table.header[type], {std::move(value), {}}});
    }
  }
  for (const Column type : types) {
    if (!table.header[type].empty()) roles.emplace_back("values of " + table.header[type], type);
  }
  table.format += ", one column a type";
  table.note_rows(continued, "without a category, taken as part of the one above");
  taxonomy.source = describe_source(table, roles, table.rows.size());
  return taxonomy;
}

}  // namespace facetry
