#include "catalog/taxonomy.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "catalog/csv.h"
#include "catalog/table.h"
#include "catalog/text.h"
#include "catalog/wide_taxonomy.h"

namespace facetry {
namespace {

/// Gathers entries into types, merging those that are given twice.
class TypeCollector {
 public:
  void add(const Taxonomy::Entry& entry) {
    const auto [type_place, is_new_type] = places_.try_emplace(comparable(entry.attribute_type));
    Places& places = type_place->second;
    if (is_new_type) {
      places.type = types_.size();
      types_.push_back({entry.attribute_type, {}});
    }
    AttributeType& type = types_[places.type];
    type.policy = entry.policy.value_or(type.policy);
    if (!entry.type_id.empty()) type.id = entry.type_id;
    if (entry.value.text.empty()) return;
    std::vector<KnownValue>& values = type.values;
    const auto [value_place, is_new_value] = places.values.try_emplace(entry.value.text, values.size());
    if (is_new_value) values.push_back({entry.value.text, {}, entry.value.id});
    std::vector<std::string>& synonyms = values[value_place->second].synonyms;
    for (const std::string& synonym : entry.value.synonyms) {
      if (std::ranges::count(synonyms, synonym) == 0) synonyms.push_back(synonym);
    }
  }

  std::vector<AttributeType> types() && { return std::move(types_); }

 private:
  struct Places {
    std::size_t type = 0;
    std::unordered_map<std::string, std::size_t> values;
  };

  std::vector<AttributeType> types_;
  std::unordered_map<std::string, Places> places_;
};

std::optional<Policy> policy_in(const Table& table, const Row& row, std::optional<Column> column) {
  if (row[column].empty()) return std::nullopt;
  const auto* const found = std::ranges::find(kPolicyNames, comparable(row[column]));
  if (found == kPolicyNames.end()) {
    table.reject(
        row, fmt::format(R"("{}" is no policy. Write open, closed, numeric or ignored, or leave it empty.)",
                         row[column]));
  }
  return static_cast<Policy>(found - kPolicyNames.begin());
}

}  // namespace

std::vector<AttributeType> Taxonomy::Branch::types() const {
  TypeCollector collector;
  for (const Entry& entry : entries) collector.add(entry);
  return std::move(collector).types();
}

void Taxonomy::add(std::string_view category, std::string_view category_id, Entry entry) {
  Branch& branch = branches[CategoryPath(category)];
  if (branch.entries.empty()) branch.name = category;
  if (branch.id.empty()) branch.id = category_id;
  branch.entries.push_back(std::move(entry));
}

void Taxonomy::add(const Taxonomy& other) {
  for (const auto& [path, branch] : other.branches) {
    for (const Entry& entry : branch.entries) add(branch.name, branch.id, entry);
  }
}

std::vector<AttributeType> Taxonomy::types_of(const CategoryPath& category) const {
  return types_of({&category, 1});
}

std::vector<AttributeType> Taxonomy::types_of(std::span<const CategoryPath> categories) const {
  std::set<CategoryPath> paths;
  for (const CategoryPath& category : categories)
    std::ranges::move(category.lineage(), std::inserter(paths, paths.end()));
  TypeCollector collector;
  for (const CategoryPath& path : paths) {
    if (const auto branch = branches.find(path); branch != branches.end()) {
      for (const Entry& entry : branch->second.entries) collector.add(entry);
    }
  }
  return std::move(collector).types();
}

Taxonomy read_taxonomy(const std::filesystem::path& path, const Encoding& encoding) {
  const ColumnNames category_names = {"category", "category path", "category name", "product category"};
  const ColumnNames type_names = {"attribute_type", "attribute", "attribute name", "facet", "type"};
  const ColumnNames value_names = {"value", "attribute value", "value name", "values"};
  const ColumnNames synonym_names = {"synonyms", "synonym", "aliases"};
  constexpr std::string_view kRemedy =
      "A taxonomy has the columns category, attribute_type and value, or else a column for each type.";

  Table table = read_table(
      path, concatenate({category_names, {"attribute_type", "attribute"}, synonym_names}), encoding);
  // As `facetry export` protects them.
  for (Row& row : table.rows) {
    for (std::string& cell : row.cells) cell = std::string(restore_formula(cell));
  }
  // Among many columns, `Type` may be the name of a type. A title means that the listings were given by
  // mistake.
  const bool is_long =
      table.find_column(concatenate(
          {value_names, {"attribute_type", "attribute", "attribute name", "title", "product name"}})) ||
      (table.header.cells.size() == 3 && table.find_column(type_names)) ||
      std::ranges::any_of(table.header.cells, [&](const std::string& name) {
        return table.header.number == 0 && name.find('.') != std::string::npos;
      });
  if (!is_long) return wide_taxonomy(table, table.find_column(category_names));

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
