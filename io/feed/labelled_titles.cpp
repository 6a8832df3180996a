#include "io/feed/labelled_titles.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "catalog/category_path.h"
#include "io/feed/contact_details.h"
#include "io/feed/markup.h"
#include "io/table/csv.h"
#include "io/table/table.h"

namespace facetry {

LabelledTitles read_labelled_titles(const TableInput& input, const Encoding& encoding) {
  const ColumnNames title_names{"title", "product title", "product name", "name"};
  const ColumnNames type_names{"attribute_type", "attribute", "attribute name", "type"};
  const ColumnNames value_names{"value", "attribute value", "text"};
  const ColumnNames category_names{"category", "category path", "category name"};
  const Table table =
      read_table(input, concatenate({title_names, type_names, value_names, category_names}), encoding);
  constexpr std::string_view kRemedy =
      "Labelled titles have the columns category, title, attribute_type and value.";
  const Column title = table.column(title_names, kRemedy);
  const Column type = table.column(type_names, kRemedy);
  const Column value = table.column(value_names, kRemedy);
  const std::optional<Column> category = table.find_column(category_names);
  if (table.rows.empty())
    table.reject(table.header, "there are no titles below the header. Export them again.");

  std::map<std::pair<CategoryPath, std::string>, LabelledTitle> titles;
  for (const Row& row : table.rows) {
    const auto cell = [&](std::optional<Column> column) { return std::string(restore_formula(row[column])); };
    if (row[title].empty()) table.reject(row, "it has no title. Repeat the title in each of its rows.");
    if (row[type].empty() && !row[value].empty())
      table.reject(row, "its value has no attribute_type. Fill it in.");
    const std::string written = strip_markup(cell(title));
    const std::string text = mask_contact_details(written);
    LabelledTitle& labelled =
        titles.try_emplace({CategoryPath(cell(category)), comparable(text)}, cell(category), text)
            .first->second;
    const std::string mention = strip_markup(cell(value));
    const auto is_in = [&](std::string_view whole) {
      return comparable(whole).find(comparable(mention)) != std::string::npos;
    };
    const bool is_masked = text != written && is_in(written) && !is_in(text);
    if (!row[value].empty() && !is_masked && (is_in(text) || !has_contact_details(mention, cell(type))))
      labelled.mentions.emplace_back(cell(type), mention);
  }
  LabelledTitles labelled{
      {},
      describe_source(table,
                      {{"category", category}, {"title", title}, {"attribute_type", type}, {"value", value}},
                      table.rows.size())};
  for (auto& [key, one] : titles) {
    const std::set<Attribute> distinct(one.mentions.begin(), one.mentions.end());
    labelled.titles.push_back({one.category, one.title, {distinct.begin(), distinct.end()}});
  }
  return labelled;
}

std::string labelled_titles_csv(const std::vector<LabelledTitle>& titles) {
  std::vector<std::vector<std::string>> rows{{"category", "title", "attribute_type", "value"}};
  for (const auto& [category, title, mentions] : titles) {
    for (const auto& [type, value] : mentions) rows.push_back({category, title, type, value});
    if (mentions.empty()) rows.push_back({category, title, "", ""});
  }
  return csv_file(rows);
}

}  // namespace facetry
