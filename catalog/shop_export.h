#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "catalog/table.h"

namespace facetry {

/// A type, and a product's value of it.
using Attribute = std::pair<std::string, std::string>;

/// What is particular to the exports of Shopify, WooCommerce and Google Merchant Center. Any other table is
/// read as it stands. The table must outlive it.
class ShopExport {
 public:
  explicit ShopExport(const Table& table);

  /// Until this, no row has attributes. `attribute_columns` hold values, besides those that usually do.
  /// Throws InputError if one is missing.
  void find_attributes(const std::vector<std::string>& attribute_columns);

  /// Empty for a plain table.
  [[nodiscard]] std::string_view name() const;

  /// The usual names, mended for this kind of file.
  [[nodiscard]] ColumnNames category_names(ColumnNames usual) const;
  [[nodiscard]] ColumnNames id_names(ColumnNames usual) const;

  /// What the rows of one product share, if a product can have several.
  [[nodiscard]] std::string_view product_of(const Row& row) const { return row[handle_]; }
  /// Whether it only varies a product that has a row of its own.
  [[nodiscard]] bool is_variation(const Row& row) const;

  [[nodiscard]] std::string brand_of(const Row& row) const;

  /// Where the column has nothing, these fall back on the export's second choice.
  [[nodiscard]] std::string category_of(const Row& row, std::optional<Column> column) const;
  [[nodiscard]] std::string description_of(const Row& row, std::optional<Column> column) const;

  /// `first` is the product's first row, which names its options.
  [[nodiscard]] std::vector<Attribute> attributes_of(const Row& row, const Row& first) const;
  /// The columns that it reads, each with its role.
  [[nodiscard]] std::vector<std::pair<std::string, std::optional<Column>>> attribute_roles() const;

 private:
  enum class Kind { plain, shopify, woocommerce };

  const Table* table_;
  std::optional<Column> parent_;
  Kind kind_ = Kind::plain;
  std::optional<Column> handle_;
  std::optional<Column> brand_;
  std::optional<Column> product_kind_;
  std::optional<Column> spare_category_;
  std::optional<Column> spare_description_;
  std::vector<std::pair<std::string, Column>> typed_columns_;
  std::vector<std::pair<Column, Column>> options_;  ///< Of a name, and of its values.
};

}  // namespace facetry
