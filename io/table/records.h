#pragma once

#include <absl/container/flat_hash_map.h>

#include <string>
#include <string_view>
#include <vector>

#include "io/table/table.h"
#include "io/table/text_stream.h"

// These readers handle the formats whose records name their own fields. Each fills in a table whose path is
// already set, and throws InputError.
namespace facetry {

/// Reads JSON Lines, an array of objects, or an object that holds such arrays. The arrays' names and the
/// `expected` fields tell which arrays hold the records. A nested field is named by its path:
/// `category.name`. Returns the kind of file.
std::string_view read_json(TextStream& text, const ColumnNames& expected, Table& table, const TakeRows& take);

/// Reads the items of an RSS or Atom feed, or else the commonest elements that have fields. Namespace
/// prefixes are dropped.
void read_xml(std::string_view text, Table& table);

class RecordCollector {
 public:
  explicit RecordCollector(Table& table) : table_(&table) {}

  void start_record(int number);
  /// Adds a field to the current record. Several texts under one name make a list, and names with the same
  /// `column_key` share a column.
  void add(const std::string& name, std::string_view text, bool is_listed = false);
  void add_number(const std::string& name, double number, bool is_listed);
  /// Whether this record has a text under that name.
  [[nodiscard]] bool has(const std::string& name) const;
  /// Completes the table's rows. The caller must remove them from the table before another record starts.
  void finish();

 private:
  struct Field {
    std::size_t column = 0;
    std::string text;
  };
  struct LastUse {
    std::size_t record = 0;  ///< The last record that had this column, counted from 1.
    std::size_t field = 0;
  };

  std::size_t column_of(const std::string& name);

  Table* table_;
  absl::flat_hash_map<std::string, std::size_t> by_name_;
  absl::flat_hash_map<std::string, std::size_t> by_key_;
  std::vector<LastUse> last_uses_;           ///< One for each column.
  std::vector<std::vector<Field>> records_;  ///< Kept sparse until the table is known to fit the limits.
  std::size_t record_size_ = 0;
};

}  // namespace facetry
