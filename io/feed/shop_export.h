#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "io/table/table.h"

namespace facetry {

/// A type, and a product's value of it.
using Attribute = std::pair<std::string, std::string>;

/// Handles what is particular to the exports of Shopify, WooCommerce and Google Merchant Center. Any other
/// table is read as it stands. The table must outlive this object.
class ShopExport {
 public:
  explicit ShopExport(const Table& table);

  /// Finds the columns that `attributes_of` reads: the usual ones, such as `brand`, and the
  /// `attribute_columns`. Throws InputError if one of the latter is missing.
  void find_attributes(const std::vector<std::string>& attribute_columns);

  /// Returns the platform's name, which is empty for a plain table.
  [[nodiscard]] std::string_view name() const;

  /// The next two functions adapt a column's usual names to this platform.
  [[nodiscard]] ColumnNames category_names(ColumnNames usual) const;
  [[nodiscard]] ColumnNames id_names(ColumnNames usual) const;

  /// Returns the handle that the rows of one product share. It is empty if each product has one row.
  [[nodiscard]] std::string_view product_of(const Row& row) const { return row[handle_]; }
  /// Whether a row is only a variation of a product that has a row of its own.
  [[nodiscard]] bool is_variation(const Row& row) const;

  [[nodiscard]] std::string brand_of(const Row& row) const;

  /// The next two functions fall back on another column of the export where `column` is empty.
  [[nodiscard]] std::string category_of(const Row& row, std::optional<Column> column) const;
  [[nodiscard]] std::string description_of(const Row& row, std::optional<Column> column) const;

  /// Returns the types and values in a row. `first` is the product's first row, which names its options.
  [[nodiscard]] std::vector<Attribute> attributes_of(const Row& row, const Row& first) const;
  /// Returns the columns that `attributes_of` reads, each with its role.
  [[nodiscard]] std::vector<std::pair<std::string, std::optional<Column>>> attribute_roles() const;

 private:
  enum class Platform { plain, shopify, woocommerce };

  const Table* table_;
  std::optional<Column> parent_;
  Platform platform_ = Platform::plain;
  std::optional<Column> handle_;
  std::optional<Column> brand_;
  std::optional<Column> product_kind_;
  std::optional<Column> spare_category_;
  std::optional<Column> spare_description_;
  std::vector<std::pair<std::string, Column>> typed_columns_;
  std::vector<std::pair<Column, Column>> options_;  ///< Each option's name column and value column.
};

}  // namespace facetry
