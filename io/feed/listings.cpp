#include "io/feed/listings.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/digest.h"
#include "catalog/category_path.h"
#include "io/feed/contact_details.h"
#include "io/feed/markup.h"
#include "io/feed/price.h"
#include "io/table/table.h"

namespace facetry {
namespace {

/// One of a listing's fields, and how its column is found.
struct ListingField {
  std::string role;
  std::optional<std::string> chosen_name;
  ColumnNames usual_names;

  [[nodiscard]] ColumnNames names() const { return chosen_name ? ColumnNames{*chosen_name} : usual_names; }

  [[nodiscard]] std::string remedy() const {
    return fmt::format("Name the column that holds the {0} with `{0}_column`.", role);
  }

  [[nodiscard]] Column require_in(const Table& table) const { return table.column(names(), remedy()); }

  [[nodiscard]] std::optional<Column> find_in(const Table& table) const {
    return chosen_name ? require_in(table) : table.find_column(usual_names);
  }

  /// Takes the first of two columns of one name, for a field that is not worth refusing a file for.
  [[nodiscard]] std::optional<Column> first_in(const Table& table) const {
    return chosen_name ? require_in(table) : table.first_column(usual_names);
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

ListingFields listing_fields(const Input& input) {
  return {
      {"title",
       input.title_column,
       {"title", "product title", "product name", "item title", "item name", "listing title", "name",
        "product", "titel", "titre", "título", "titolo", "nom", "nombre", "nome", "naam", "имя", "название"}},
      {"description",
       input.description_column,
       {"description", "product description", "item description", "long description", "body html",
        "short description", "summary", "beschreibung", "descripción", "descrizione", "descrição",
        "beschrijving", "описание"}},
      {"category",
       input.category_column,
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
      {"id", input.id_column, {"id", "listing id", "product id", "item id", "sku", "handle", "url handle"}},
      {"price",
       input.price_column,
       {"price", "variant price", "regular price", "item price", "preis", "prix", "precio", "prezzo",
        "цена"}},
      {"seller",
       input.seller_column,
       {"seller", "seller id", "seller name", "merchant", "merchant id", "merchant name", "shop", "store"}},
  };
}

/// Masks a price unless it is a plain amount, which may have as many digits as a phone number.
std::string masked_price(std::string price) {
  const bool is_plain = price.find_first_not_of("0123456789.,") == std::string::npos;
  return is_plain ? price : mask_contact_details(std::move(price));
}

using AttributesBySpelling = std::map<std::string, std::set<Attribute>>;

/// Reads one file, a part at a time.
class ListingsReader {
 public:
  /// If `attributes` is null, the reader does not look for values in structured columns.
  ListingsReader(const Input& input, CategorySpooler& spooler, AttributesBySpelling* attributes)
      : input_(&input), fields_(listing_fields(input)), spooler_(&spooler), attributes_(attributes) {}

  Source read(const TableInput& input, const Encoding& encoding) && {
    Table table = stream_table(input, fields_.all_names(), encoding,
                               [this](const Table& part) { read_products(part); });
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
    if (attributes_ != nullptr) shop_->find_attributes(input_->attribute_column);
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
    const std::string_view id = row[found_.id];
    const Listing listing{
        .id = id.empty() ? fmt::format("{}:{}", file, row.number) : std::string(id),
        .title = mask_contact_details(std::move(title)),
        .description = mask_contact_details(strip_markup(shop_->description_of(row, found_.description))),
        .price = masked_price(price),
        .seller = seller_without_contact_details(std::string(row[found_.seller])),
        .brand = has_contact_details(brand) ? "" : brand};
    spooler_->add(category, listing);
  }

  const Input* input_;
  ListingFields fields_;
  CategorySpooler* spooler_;
  AttributesBySpelling* attributes_;
  std::optional<ShopExport> shop_;
  FoundColumns found_;
  std::size_t width_ = 0;
  /// The first row of each product that may have several.
  std::map<std::string, Row, std::less<>> first_rows_;
  std::size_t rows_ = 0;
  RowTally variants_;
  RowTally untitled_;
  RowTally unpriced_;
  RowTally uncategorised_;
};

}  // namespace

Listings read_listings(std::span<const TableInput> tables, const Input& input, bool wants_attributes) {
  Listings listings;
  CategorySpooler spooler;
  AttributesBySpelling attributes;
  for (const TableInput& table : tables) {
    const std::filesystem::path& path = table.path;
    std::error_code unreadable;
    const bool may_repeat = !listings.sources.empty() && !table.rows && is_regular_file(path, unreadable);
    const auto same =
        std::ranges::find(listings.sources, may_repeat ? sha256_of_file(path) : "", &Source::sha256);
    if (same == listings.sources.end()) {
      ListingsReader reader(input, spooler, wants_attributes ? &attributes : nullptr);
      listings.sources.push_back(std::move(reader).read(table, input.encoding));
    } else {
      const std::string note = fmt::format("the same as {}, skipped", same->path.string());
      listings.sources.push_back({path, same->sha256, same->format, 0, {}, {}, {note}});
    }
  }
  listings.spooled_categories = std::move(spooler).finish();
  for (auto& [category, found] : attributes) listings.attributes[CategoryPath(category)].merge(found);
  return listings;
}

}  // namespace facetry
