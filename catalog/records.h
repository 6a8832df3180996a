#pragma once

#include <absl/container/flat_hash_map.h>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/table.h"
#include "catalog/text_stream.h"

// Tables from formats whose records name their own fields. Each reader fills in a table that has its path,
// and throws InputError.
namespace facetry {

/// JSON Lines, an array of objects, or an object with such arrays in it. Their names and the `expected`
/// fields tell which hold the records. A nested field's name is its path: `category.name`.
/// Returns the kind of file.
std::string_view read_json(TextStream& text, const ColumnNames& expected, Table& table, const TakeRows& take);

/// The items of an RSS or Atom feed, or else the commonest elements that have fields. Prefixes are dropped.
void read_xml(std::string_view text, Table& table);

class RecordCollector {
 public:
  explicit RecordCollector(Table& table) : table_(&table) {}

  void start_record(int number);
  /// Several texts under one name make a list. Names that differ only in their spelling are one.
  void add(const std::string& name, std::string_view text, bool is_listed = false);
  void add_number(const std::string& name, double number, bool is_listed);
  /// Whether this record has a text under that name.
  [[nodiscard]] bool has(const std::string& name) const;
  /// Completes the table's rows. They must be dropped before another record starts.
  void finish();

 private:
  struct Field {
    std::size_t column = 0;
    std::string text;
  };
  struct Place {
    std::size_t record = 0;  ///< The last that had this column, counted from 1.
    std::size_t field = 0;
  };

  std::size_t column_of(const std::string& name);

  Table* table_;
  absl::flat_hash_map<std::string, std::size_t> by_name_;
  absl::flat_hash_map<std::string, std::size_t> by_key_;
  std::vector<Place> places_;                ///< By column.
  std::vector<std::vector<Field>> records_;  ///< Sparse, until the table is known to fit.
  std::size_t record_size_ = 0;
};

}  // namespace facetry
