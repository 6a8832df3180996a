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
        "product", "titel", "titre", "título", "titolo", "nom", "nombre", "nome", "naam", "имя", "название"}},
      {"description",
       columns.description,
       {"description", "product description", "item description", "long description", "body html",
        "short description", "summary", "beschreibung", "descripción", "descrizione", "descrição",
        "beschrijving", "описание"}},
      {"category",
       columns.category,
       {"category",
        "category path",
        "category name",
        "category title",
        "categories",
        "categories name",
        "product type",
        "product category",
        "google product category",
        "kategorie",
        "kategorien",
        "catégorie",
        "catégories",
        "categoría",
        "categorías",
        "categoria",
        "categorias",
        "categorie",
        "categorieën",
        "категория",
        "категории",
        "type"}},
      {"id", columns.id, {"id", "listing id", "product id", "item id", "sku", "handle", "url handle"}},
  };
}

using ListingsBySpelling = std::map<std::string, std::vector<Listing>>;

/// Reads files one after another, as one.
class ListingsReader {
 public:
  ListingsReader(const ListingColumns& columns, bool wants_attributes)
      : columns_(&columns), wants_attributes_(wants_attributes) {}

  Source read(const std::filesystem::path& path) {
    ListingFields fields = listing_fields(*columns_);
    Table table = read_table(path, fields.all_names());
    if (const auto [first, is_new] = paths_.try_emplace(table.sha256, table.path); !is_new) {
      table.notes = {fmt::format("the same as {}, skipped", first->second.string())};
      return describe_source(table, {}, 0);
    }
    ShopExport shop(table);
    if (wants_attributes_) shop.find_attributes(columns_->attributes);
    if (!shop.name().empty()) table.format += fmt::format(", {}", shop.name());
    fields.category.usual_names = shop.category_names(fields.category.usual_names);
    fields.id.usual_names = shop.id_names(fields.id.usual_names);
    const FoundColumns found{fields.title.require_in(table), fields.description.find_in(table),
                             fields.category.find_in(table), fields.id.find_in(table)};
    if (table.rows.empty())
      table.reject(table.header, "there are no listings below the header. Export them again.");

    const std::size_t listings = read_products(table, shop, found);
    if (listings == 0) {
      table.reject(table.header,
                   fmt::format("every title in \"{}\" is empty. The columns are {}. {}",
                               table.header[found.title], table.column_list(), fields.title.remedy()));
    }
    std::vector<ColumnRole> roles{{"title", found.title},
                                  {"description", found.description},
                                  {"category", found.category},
                                  {"id", found.id}};
    std::ranges::move(shop.attribute_roles(), std::back_inserter(roles));
    return describe_source(table, roles, listings);
  }

  ListingsBySpelling by_spelling;
  std::map<std::string, std::set<Attribute>> attributes;  ///< Likewise.

 private:
  struct FoundColumns {
    Column title;
    std::optional<Column> description;
    std::optional<Column> category;
    std::optional<Column> id;
  };

  /// Returns how many there were.
  std::size_t read_products(Table& table, const ShopExport& shop, const FoundColumns& found) {
    std::map<std::string_view, const Row*> first_rows;
    for (const Row& row : table.rows) {
      if (!shop.product_of(row).empty() && !row[found.title].empty())
        first_rows.emplace(shop.product_of(row), &row);
    }
    std::vector<int> variants;
    std::vector<int> untitled;
    std::vector<int> uncategorised;
    for (const Row& row : table.rows) {
      const auto product = first_rows.find(shop.product_of(row));
      const Row& first = product == first_rows.end() ? row : *product->second;
      const bool is_variant = &first != &row || shop.is_variation(row);
      std::string title = strip_markup(row[found.title]);
      if (is_variant || title.empty()) (is_variant ? variants : untitled).push_back(row.number);
      if (shop.is_variation(row) || (title.empty() && !is_variant)) continue;

      const std::string category = shop.category_of(first, found.category);
      for (Attribute& attribute : shop.attributes_of(row, first))
        attributes[category].insert(std::move(attribute));
      if (is_variant) continue;
      if (category.empty()) uncategorised.push_back(row.number);
      by_spelling[category].push_back({std::string(row[found.id]), std::move(title),
                                       strip_markup(shop.description_of(row, found.description))});
    }
    table.note_rows(variants, "of variants or pictures, taken as part of their products");
    table.note_rows(untitled, "without a title, skipped");
    table.note_rows(uncategorised, "without a category, taken as one category");
    return table.rows.size() - variants.size() - untitled.size();
  }

  const ListingColumns* columns_;
  bool wants_attributes_;
  std::map<std::string, std::filesystem::path> paths_;  ///< By digest.
};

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

Listings read_listings(const std::vector<std::filesystem::path>& paths, const ListingColumns& columns,
                       bool wants_attributes) {
  ListingsReader reader(columns, wants_attributes);
  Listings listings;
  listings.sources.reserve(paths.size());
  for (const auto& path : paths) listings.sources.push_back(reader.read(path));
  listings.categories = merge_spellings(std::move(reader.by_spelling));
  for (auto& [category, attributes] : reader.attributes)
    listings.attributes[CategoryPath(category)].merge(attributes);
  return listings;
}

}  // namespace facetry
