#include "catalog/listings.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "catalog/category_path.h"
#include "catalog/contact_details.h"
#include "catalog/digest.h"
#include "catalog/markup.h"
#include "catalog/price.h"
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

  /// For a field that is not worth refusing a file for: of two columns of one name, the first.
  [[nodiscard]] std::optional<Column> first_in(const Table& table) const {
    if (chosen_name) return require_in(table);
    for (const std::string& name : usual_names) {
      const auto found = std::ranges::find(table.header.cells, column_key(name), column_key);
      if (found != table.header.cells.end()) return static_cast<Column>(found - table.header.cells.begin());
    }
    return std::nullopt;
  }
};

struct ListingFields {
  ListingField title;
  ListingField description;
  ListingField category;
  ListingField id;
  ListingField price;
  ListingField seller;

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
      {"price",
       columns.price,
       {"price", "variant price", "regular price", "item price", "preis", "prix", "precio", "prezzo",
        "цена"}},
      {"seller",
       columns.seller,
       {"seller", "seller id", "seller name", "merchant", "merchant id", "merchant name", "shop", "store"}},
  };
}

/// A plain amount may have as many digits as a phone number.
std::string masked_price(std::string price) {
  const bool is_plain = price.find_first_not_of("0123456789.,") == std::string::npos;
  return is_plain ? price : mask_contact_details(std::move(price));
}

using AttributesBySpelling = std::map<std::string, std::set<Attribute>>;

/// Reads one file, a part at a time.
class ListingsReader {
 public:
  /// Without `attributes`, none are looked for.
  ListingsReader(const ListingColumns& columns, Shelver& shelver, AttributesBySpelling* attributes)
      : columns_(&columns), fields_(listing_fields(columns)), shelver_(&shelver), attributes_(attributes) {}

  Source read(const std::filesystem::path& path, const Encoding& encoding) && {
    Table table =
        stream_table(path, fields_.all_names(), encoding, [this](const Table& part) { read_products(part); });
    if (rows_ == 0) table.reject(table.header, "there are no listings below the header. Export them again.");
    const std::size_t listings = rows_ - variants_.count - untitled_.count;
    if (listings == 0) {
      table.reject(table.header,
                   fmt::format("every title in \"{}\" is empty. The columns are {}. {}",
                               table.header[found_.title], table.column_list(), fields_.title.remedy()));
    }
    if (!shop_->name().empty()) table.format += fmt::format(", {}", shop_->name());
    table.note_rows(variants_, "of variants or pictures, taken as part of their products");
    table.note_rows(untitled_, "without a title, skipped");
    table.note_rows(unpriced_, "with a price that is no one amount, taken as having none");
    table.note_rows(uncategorised_, "without a category, taken as one category");
    std::vector<ColumnRole> roles{{"title", found_.title},       {"description", found_.description},
                                  {"category", found_.category}, {"id", found_.id},
                                  {"price", found_.price},       {"seller", found_.seller}};
    std::ranges::move(shop_->attribute_roles(), std::back_inserter(roles));
    return describe_source(table, roles, listings);
  }

 private:
  struct FoundColumns {
    Column title{};
    std::optional<Column> description;
    std::optional<Column> category;
    std::optional<Column> id;
    std::optional<Column> price;
    std::optional<Column> seller;
  };

  void find_columns(const Table& table) {
    width_ = table.header.cells.size();
    shop_.emplace(table);
    if (attributes_ != nullptr) shop_->find_attributes(columns_->attributes);
    ListingFields fields = fields_;
    fields.category.usual_names = shop_->category_names(fields.category.usual_names);
    fields.id.usual_names = shop_->id_names(fields.id.usual_names);
    found_ = {fields.title.require_in(table), fields.description.find_in(table),
              fields.category.find_in(table), fields.id.find_in(table),
              fields.price.first_in(table),   fields.seller.first_in(table)};
  }

  void read_products(const Table& table) {
    if (!shop_ || width_ != table.header.cells.size()) find_columns(table);
    for (const Row& row : table.rows) {
      if (shop_->product_of(row).empty() || row[found_.title].empty()) continue;
      const auto [first, is_new] = first_rows_.try_emplace(std::string(shop_->product_of(row)), row);
      if (is_new && found_.description)
        std::string().swap(first->second.cells[static_cast<std::size_t>(*found_.description)]);
    }
    const std::string file = table.path.filename();
    for (const Row& row : table.rows) read_row(row, file);
    rows_ += table.rows.size();
  }

  void read_row(const Row& row, std::string_view file) {
    const auto product = first_rows_.find(shop_->product_of(row));
    if (product != first_rows_.end()) product->second.cells.resize(width_);
    const Row& first = product == first_rows_.end() ? row : product->second;
    const bool is_variant = first.number != row.number || shop_->is_variation(row);
    std::string title = strip_markup(row[found_.title]);
    if (is_variant || title.empty()) (is_variant ? variants_ : untitled_).add(row.number);
    if (shop_->is_variation(row) || (title.empty() && !is_variant)) return;

    const std::string category = shop_->category_of(first, found_.category);
    for (Attribute& attribute : shop_->attributes_of(row, first)) {
      const auto& [type, value] = attribute;
      if (!has_contact_details(value, type)) (*attributes_)[category].insert(std::move(attribute));
    }
    if (is_variant) return;
    if (category.empty()) uncategorised_.add(row.number);
    const std::string price = price_in(row, found_.price);
    if (!price.empty() && !parse_price(price)) unpriced_.add(row.number);
    const std::string brand = shop_->brand_of(row);
    shelver_->add(
        category,
        {row[found_.id].empty() ? fmt::format("{}:{}", file, row.number) : std::string(row[found_.id]),
         mask_contact_details(std::move(title)),
         mask_contact_details(strip_markup(shop_->description_of(row, found_.description))),
         masked_price(price), seller_without_contact_details(std::string(row[found_.seller])),
         has_contact_details(brand) ? "" : brand});
  }

  const ListingColumns* columns_;
  ListingFields fields_;
  Shelver* shelver_;
  AttributesBySpelling* attributes_;
  std::optional<ShopExport> shop_;
  FoundColumns found_;
  std::size_t width_ = 0;
  std::map<std::string, Row, std::less<>> first_rows_;  ///< Of the products that may have several.
  std::size_t rows_ = 0;
  RowTally variants_;
  RowTally untitled_;
  RowTally unpriced_;
  RowTally uncategorised_;
};

}  // namespace

Listings read_listings(const std::vector<std::filesystem::path>& paths, const ListingColumns& columns,
                       bool wants_attributes, const Encoding& encoding) {
  Listings listings;
  Shelver shelver;
  AttributesBySpelling attributes;
  for (const std::filesystem::path& path : paths) {
    std::error_code unreadable;
    const bool may_repeat = !listings.sources.empty() && is_regular_file(path, unreadable);
    const auto same =
        std::ranges::find(listings.sources, may_repeat ? sha256_of_file(path) : "", &Source::sha256);
    listings.sources.push_back(
        same == listings.sources.end()
            ? ListingsReader(columns, shelver, wants_attributes ? &attributes : nullptr).read(path, encoding)
            : Source{path,
                     same->sha256,
                     same->format,
                     0,
                     {},
                     {},
                     {fmt::format("the same as {}, skipped", same->path.string())}});
  }
  listings.shelves = std::move(shelver).finish();
  for (auto& [category, found] : attributes) listings.attributes[CategoryPath(category)].merge(found);
  return listings;
}

}  // namespace facetry
