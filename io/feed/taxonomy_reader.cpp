#include "io/feed/taxonomy_reader.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/enums.h"
#include "base/text.h"
#include "io/table/csv.h"
#include "io/table/table.h"

namespace facetry {
namespace {

std::optional<Policy> policy_in(const Table& table, const Row& row, std::optional<Column> column) {
  if (row[column].empty()) return std::nullopt;
  const std::optional<Policy> policy = enum_named<Policy>(kPolicyNames, comparable(row[column]));
  if (!policy) {
    table.reject(
        row, fmt::format(R"("{}" is no policy. Write open, closed, numeric or ignored, or leave it empty.)",
                         row[column]));
  }
  return policy;
}

/// Reads a taxonomy that has a column for each type. A cell holds one value, or several with `|` between
/// them. A row without a category continues the one above.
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

/// Tells the long layout of a taxonomy from the wide one, which has a column for each type.
bool has_row_for_each_value(const Table& table, const ColumnNames& type_names,
                            const ColumnNames& value_names) {
  // A title means that the listings were given by mistake, which the long layout's errors make clear.
  const ColumnNames telling_names{"attribute_type", "attribute", "attribute name", "title", "product name"};
  if (table.find_column(concatenate({value_names, telling_names}))) return true;
  // Among more columns, `Type` may be the name of a type.
  if (table.header.cells.size() == 3 && table.find_column(type_names)) return true;
  const auto is_nested_field = [](const std::string& name) { return name.find('.') != std::string::npos; };
  return table.header.number == 0 && std::ranges::any_of(table.header.cells, is_nested_field);
}

}  // namespace

Taxonomy read_taxonomy(const TableInput& input, const Encoding& encoding) {
  const ColumnNames category_names = {"category", "category path", "category name", "product category"};
  const ColumnNames type_names = {"attribute_type", "attribute", "attribute name", "facet", "type"};
  const ColumnNames value_names = {"value", "attribute value", "value name", "values"};
  const ColumnNames synonym_names = {"synonyms", "synonym", "aliases"};
  constexpr std::string_view kRemedy =
      "A taxonomy has the columns category, attribute_type and value, or else a column for each type.";

  Table table = read_table(
      input, concatenate({category_names, {"attribute_type", "attribute"}, synonym_names}), encoding);
  // An export puts an apostrophe before each cell that looks like a formula.
  for (Row& row : table.rows) {
    for (std::string& cell : row.cells) cell = std::string(restore_formula(cell));
  }
  if (!has_row_for_each_value(table, type_names, value_names))
    return wide_taxonomy(table, table.find_column(category_names));

  const Column category = table.column(category_names, kRemedy);
  const Column type = table.column(type_names, kRemedy);
  const Column value = table.column(value_names, kRemedy);
  const auto synonyms = table.find_column(synonym_names);
  const auto policy = table.find_column({"policy"});
  const auto category_id = table.find_column({"category_id"});
  const auto type_id = table.find_column({"type_id"});
  const auto value_id = table.find_column({"value_id"});

  const bool is_list = table.lists.contains(value) || column_key(table.header[value]) == "values";

  Taxonomy taxonomy;
  RowTally valueless;
  RowTally universal;
  for (const Row& row : table.rows) {
    if (row[value].empty() && (row[policy].empty() || row[type].empty())) {
      valueless.add(row.number);
      continue;
    }
    if (row[type].empty()) {
      table.reject(row, fmt::format(R"("{}" has no attribute type. Fill in "{}" on every row.)", row[value],
                                    table.header[type]));
    }
    if (row[category].empty()) universal.add(row.number);
    for (std::string& text :
         is_list && !row[value].empty() ? split(row[value], '|') : std::vector{row[value]}) {
      taxonomy.add(row[category], row[category_id],
                   {row[type],
                    {std::move(text), split(row[synonyms], '|'), std::string(row[value_id])},
                    policy_in(table, row, policy),
                    std::string(row[type_id])});
    }
  }
  table.note_rows(valueless, "without a value, skipped");
  table.note_rows(universal, "without a category, applied to every category");
  taxonomy.source = describe_source(table,
                                    {{"category", category},
                                     {"attribute_type", type},
                                     {"value", value},
                                     {"synonyms", synonyms},
                                     {"policy", policy},
                                     {"category_id", category_id},
                                     {"type_id", type_id},
                                     {"value_id", value_id}},
                                    table.rows.size() - valueless.count);
  return taxonomy;
}

}  // namespace facetry
