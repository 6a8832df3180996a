#include "catalog/listings.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "catalog/category_path.h"
#include "catalog/markup.h"
#include "catalog/table.h"

namespace facetry {
namespace {

/// One of a listing's fields, and how its column is found.
struct ListingField {
  std::string role;
  std::optional<std::string> chosen_name;
  ColumnNames usual_names;

  [[nodiscard]] ColumnNames names() const { return chosen_name ? ColumnNames{*chosen_name} : usual_names; }

  [[nodiscard]] std::string remedy() const {
    return fmt::format("Name the column that holds the {0} with --{0}-column.", role);
  }

  [[nodiscard]] Column require_in(const Table& table) const { return table.column(names(), remedy()); }

  [[nodiscard]] std::optional<Column> find_in(const Table& table) const {
    return chosen_name ? require_in(table) : table.find_column(usual_names);
  }
};

struct ListingFields {
  ListingField title;
  ListingField description;
  ListingField category;
  ListingField id;

  [[nodiscard]] ColumnNames all_names() const {
    return concatenate({title.names(), description.names(), category.names(), id.names()});
  }
};

ListingFields listing_fields(const ListingColumns& columns) {
  return {
      {"title",
       columns.title,
       {"title", "product title", "product name", "item title", "item name", "listing title", "name",
        "product"}},
      {"description",
       columns.description,
       {"description", "product description", "item description", "long description", "body html",
        "short description"}},
      {"category",
       columns.category,
       {"category", "category path", "category name", "categories", "product type", "product category",
        "type"}},
      {"id", columns.id, {"id", "listing id", "product id", "item id", "sku", "handle", "url handle"}},
  };
}

using ListingsBySpelling = std::map<std::string, std::vector<Listing>>;

Source read_listings_file(const std::filesystem::path& path, const ListingFields& fields,
                          ListingsBySpelling& listings) {
  Table table = read_table(path, fields.all_names());
  const Column title = fields.title.require_in(table);
  const auto description = fields.description.find_in(table);
  const auto category = fields.category.find_in(table);
  const auto id = fields.id.find_in(table);
  if (table.rows.empty())
    table.reject(table.header, "there are no listings below the header. Export them again.");

  std::vector<int> untitled;
  std::vector<int> uncategorised;
  for (const Row& row : table.rows) {
    Listing listing{std::string(row[id]), strip_markup(row[title]), strip_markup(row[description])};
    if (listing.title.empty()) {
      untitled.push_back(row.number);
      continue;
    }
    if (row[category].empty()) uncategorised.push_back(row.number);
    listings[std::string(row[category])].push_back(std::move(listing));
  }
  if (untitled.size() == table.rows.size()) {
    table.reject(table.header, fmt::format("every title in \"{}\" is empty. The columns are {}. {}",
                                           table.header[title], table.column_list(), fields.title.remedy()));
  }
  table.note_rows(untitled, "without a title, skipped");
  table.note_rows(uncategorised, "without a category, taken as one category");
  return describe_source(table,
                         {{fields.title.role, title},
                          {fields.description.role, description},
                          {fields.category.role, category},
                          {fields.id.role, id}},
                         table.rows.size() - untitled.size());
}

// A category that is spelt in several ways takes its commonest spelling.
std::vector<Category> merge_spellings(ListingsBySpelling spellings) {
  struct Merged {
    Category category;
    std::size_t uses_of_name = 0;
  };
  std::map<CategoryPath, Merged> by_path;
  for (auto& [spelling, listings] : spellings) {
    Merged& merged = by_path[CategoryPath(spelling)];
    if (listings.size() > merged.uses_of_name) {
      merged.category.name = spelling;
      merged.uses_of_name = listings.size();
    }
    std::ranges::move(listings, std::back_inserter(merged.category.listings));
  }
  std::vector<Category> categories;
  categories.reserve(by_path.size());
  for (auto& [path, merged] : by_path) categories.push_back(std::move(merged.category));
  return categories;
}

}  // namespace

Listings read_listings(const std::vector<std::filesystem::path>& paths, const ListingColumns& columns) {
  const ListingFields fields = listing_fields(columns);
  ListingsBySpelling listings;
  std::vector<Source> sources;
  sources.reserve(paths.size());
  for (const auto& path : paths) sources.push_back(read_listings_file(path, fields, listings));
  return {merge_spellings(std::move(listings)), std::move(sources)};
}

}  // namespace facetry
