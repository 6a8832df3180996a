#include "io/answers/renamings.h"

namespace facetry {

std::vector<Renaming> read_renamings(const TableInput& input, const Encoding& encoding) {
  const Table table =
      read_table(input, {"category", "attribute_type", "new_category", "new_attribute_type"}, encoding);
  const Column category = table.column(
      {"category"},
      "A remapping has the columns category, attribute_type, new_category and new_attribute_type.");
  const auto type = table.find_column({"attribute_type"});
  const auto new_category = table.find_column({"new_category"});
  const auto new_type = table.find_column({"new_attribute_type"});
  std::vector<Renaming> renamings;
  for (const Row& row : table.rows) {
    if (row[type].empty() != row[new_type].empty())
      table.reject(row, "give both attribute_type and new_attribute_type, or neither.");
    if (row[type].empty() && row[new_category].empty())
      table.reject(row, "it gives no new name. Fill in new_category or new_attribute_type.");
    if (!row[type].empty())
      renamings.push_back({row[category], std::string(row[type]), std::string(row[new_type])});
    if (!row[new_category].empty()) renamings.push_back({row[category], "", std::string(row[new_category])});
  }
  return renamings;
}

}  // namespace facetry
