#include "io/feed/shop_export.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/text.h"
#include "catalog/category_path.h"
#include "io/feed/markup.h"
#include "io/table/csv.h"

namespace facetry {
namespace {

const std::vector<std::pair<std::string, ColumnNames>>& usual_attributes() {
  static const std::vector<std::pair<std::string, ColumnNames>> types{
      {"Brand", {"brand", "brands", "brand name", "vendor"}},
      {"Color", {"color"}},
      {"Colour", {"colour"}},
      {"Size", {"size"}},
      {"Material", {"material"}},
      {"Pattern", {"pattern"}},
      {"Gender", {"gender"}},
      {"Age group", {"age group"}}};
  return types;
}

/// Finds WooCommerce's column `Type` by its cells, because WooCommerce translates its header but not the
/// kinds of product.
std::optional<Column> woocommerce_kinds(const Table& table) {
  static const RE2 kind("(?:simple|variable|variation|grouped|external)(?:, *\\w+)*");
  for (std::size_t i = 0; i < table.header.cells.size(); ++i) {
    if (i > 2 && column_key(table.header.cells[i]) != "type")
      continue;  // The column comes right after the id.
    const auto kinds =
        std::ranges::count_if(table.rows, [&](const Row& row) { return RE2::FullMatch(row.cells[i], kind); });
    if (2 * kinds > std::ssize(table.rows)) return static_cast<Column>(i);
  }
  return std::nullopt;
}

/// Finds the column in which a variant names its product in Shopify's bulk export.
std::optional<Column> shopify_parents(const Table& table) {
  const auto found = std::ranges::find(table.header.cells, "__parentId");
  if (found == table.header.cells.end()) return std::nullopt;
  return static_cast<Column>(found - table.header.cells.begin());
}

/// Splits a cell at the commas that are not escaped.
std::vector<std::string> woocommerce_list(std::string cell) {
  static const RE2 separator(R"((^|[^\\]),)");
  static const RE2 escaped_comma(R"(\\,)");
  RE2::GlobalReplace(&cell, separator, "\\1\n");
  RE2::GlobalReplace(&cell, escaped_comma, ",");
  return split(cell, '\n');
}

std::string without_entities(std::string_view cell) {
  static const RE2 entity(R"(&#?\w+;)");
  const bool is_escaped = cell.find('&') != std::string_view::npos &&
                          cell.find('<') == std::string_view::npos && RE2::PartialMatch(cell, entity);
  return is_escaped ? strip_markup(cell) : std::string(cell);
}

/// Returns the deepest path, or the first of several that are equally deep.
std::string main_category(const std::vector<std::string>& paths) {
  const auto depth = [](const std::string& path) { return CategoryPath(path).depth(); };
  return paths.empty() ? "" : *std::ranges::max_element(paths, {}, depth);
}

}  // namespace

ShopExport::ShopExport(const Table& table) : table_(&table), parent_(shopify_parents(table)) {
  const auto handle = table.find_column({"handle", "url handle"});
  if (handle && table.find_column({"option1 name", "body html", "vendor"})) {
    platform_ = Platform::shopify;
    handle_ = handle;
  } else if (product_kind_ = woocommerce_kinds(table); product_kind_) {
    platform_ = Platform::woocommerce;
    spare_description_ = table.find_column({"short description", "короткое описание", "kurzbeschreibung"});
  }
  spare_category_ =
      table.find_column({platform_ == Platform::shopify ? "product category" : "google product category"});
  brand_ = table.first_column({"brand", platform_ == Platform::shopify ? "vendor" : "brandname"});
}

void ShopExport::find_attributes(const std::vector<std::string>& attribute_columns) {
  const Table& table = *table_;
  for (auto [type, names] : usual_attributes()) {
    if (platform_ != Platform::shopify) std::erase(names, "vendor");  // Elsewhere, a vendor is the seller.
    if (const auto column = table.find_column(names)) typed_columns_.emplace_back(type, *column);
  }
  for (const std::string& name : attribute_columns) {
    const Column column = table.column({name}, "Check `attribute_column`.");
    std::erase_if(typed_columns_, [&](const auto& typed) { return typed.second == column; });
    typed_columns_.emplace_back(table.header[column], column);
  }
  const std::string_view word = platform_ == Platform::shopify ? "option" : "attribute";
  for (int number = 1; platform_ != Platform::plain; ++number) {
    const auto name = table.find_column({fmt::format("{} {} name", word, number)});
    const auto values = table.find_column(
        {fmt::format("{} {} value", word, number), fmt::format("{} {} value(s)", word, number)});
    if (!name || !values) break;
    options_.emplace_back(*name, *values);
  }
}

std::string_view ShopExport::name() const {
  return std::array{"", "Shopify", "WooCommerce"}[static_cast<std::size_t>(platform_)];
}

ColumnNames ShopExport::category_names(ColumnNames usual) const {
  if (platform_ == Platform::woocommerce) std::erase(usual, "type");
  return platform_ == Platform::shopify ? concatenate({{"type"}, usual}) : usual;
}

ColumnNames ShopExport::id_names(ColumnNames usual) const {
  return handle_ ? ColumnNames{table_->header[*handle_]} : std::move(usual);
}

bool ShopExport::is_variation(const Row& row) const {
  return row[product_kind_].starts_with("variation") || !row[parent_].empty();
}

std::string ShopExport::brand_of(const Row& row) const {
  static const RE2 placeholder("(?i)unbranded|generic|no brand|unknown|none|n/?a|does not apply|\\PL*");
  return row[brand_].empty() || RE2::FullMatch(row[brand_], placeholder)
             ? ""
             : without_entities(restore_formula(row[brand_]));
}

std::string ShopExport::category_of(const Row& row, std::optional<Column> column) const {
  std::string cell(restore_formula(row[column].empty() ? row[spare_category_] : row[column]));
  cell = without_entities(cell);
  const bool is_list = column && table_->lists.contains(*column);
  if (platform_ == Platform::woocommerce)
    return main_category(is_list ? split(cell, '|') : woocommerce_list(cell));
  if (!is_list) return cell;
  // A list holds either the levels of one path, or whole paths.
  const std::vector<std::string> items = split(cell, '|');
  std::string deepest = main_category(items);
  return CategoryPath(deepest).depth() > 1 ? deepest : fmt::to_string(fmt::join(items, "//"));
}

std::string ShopExport::description_of(const Row& row, std::optional<Column> column) const {
  static const RE2 escaped_line_end(R"(\\n)");
  std::string text(row[column].empty() ? row[spare_description_] : row[column]);
  if (platform_ == Platform::woocommerce) RE2::GlobalReplace(&text, escaped_line_end, "\n");
  if (column && table_->lists.contains(*column)) std::ranges::replace(text, '|', '\n');
  return text;
}

std::vector<Attribute> ShopExport::attributes_of(const Row& row, const Row& first) const {
  std::vector<Attribute> attributes;
  const auto add = [&](const std::string& type, Column column) {
    const std::string cell = without_entities(restore_formula(row[column]));
    for (std::string& value : platform_ == Platform::woocommerce ? woocommerce_list(cell) : split(cell, '|'))
      attributes.emplace_back(type, std::move(value));
  };
  for (const auto& [type, column] : typed_columns_) add(type, column);
  for (const auto& [name, values] : options_) {
    // Shopify gives a product without options one that is called Title.
    if (!first[name].empty() && first[name] != "Title") add(first[name], values);
  }
  return attributes;
}

std::vector<std::pair<std::string, std::optional<Column>>> ShopExport::attribute_roles() const {
  std::vector<std::pair<std::string, std::optional<Column>>> roles;
  roles.reserve(typed_columns_.size() + 2 * options_.size());
  for (const auto& [type, column] : typed_columns_) roles.emplace_back("values of " + type, column);
  for (int number = 1; const auto& [name, values] : options_) {
    roles.emplace_back(fmt::format("option {}", number), name);
    roles.emplace_back(fmt::format("values of option {}", number++), values);
  }
  return roles;
}

}  // namespace facetry
