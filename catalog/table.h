#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/encoding.h"

namespace facetry {

/// The position of a column in its table.
enum class Column : std::size_t {};

/// The names that one column goes by, best first. Case, spaces and punctuation do not count.
using ColumnNames = std::vector<std::string>;

ColumnNames concatenate(const std::vector<ColumnNames>& lists);

/// What counts of a column's name.
std::string column_key(std::string_view name);

struct Row {
  int number = 0;                      ///< As a spreadsheet shows it, or the record's place. 0 for none.
  std::vector<std::string> cells;      ///< Trimmed, and one for each column.
  std::vector<Column> fractions = {};  ///< The cells that the file types as numbers, and that have a point.

  const std::string& operator[](Column column) const { return cells[static_cast<std::size_t>(column)]; }

  /// A column that the table lacks reads as empty.
  std::string_view operator[](std::optional<Column> column) const {
    return column ? std::string_view((*this)[*column]) : std::string_view();
  }
};

/// How many rows have something in common, and the first few of them.
struct RowTally {
  std::size_t count = 0;
  std::vector<int> first;

  void add(int number) {
    if (++count <= 5) first.push_back(number);
  }
};

struct Table {
  std::filesystem::path path;
  std::string sha256;
  std::string format;  ///< The encoding and the kind of file, in words.
  Row header;
  std::vector<Row> rows;           ///< Without the empty ones.
  std::vector<std::string> notes;  ///< What was skipped or mended.
  std::set<Column> lists;  ///< Those that JSON gave as arrays. Their cells have `|` between the items.

  /// Throws InputError if two columns share the name.
  [[nodiscard]] std::optional<Column> find_column(const ColumnNames& names) const;

  /// Throws InputError, with the columns found and `remedy`, if there is no such column.
  [[nodiscard]] Column column(const ColumnNames& names,
                              std::string_view remedy = "Name the columns in a header row.") const;

  /// The header, quoted for a message.
  [[nodiscard]] std::string column_list() const;

  /// Notes that `what` holds for these rows, if there are any.
  void note_rows(const RowTally& tally, std::string_view what);

  /// Throws InputError if the latest row, or the table with it, is past a limit.
  void check_limits(const Row& row, std::size_t bytes, std::size_t columns) const;

  /// Throws InputError, naming the file and the row.
  [[noreturn]] void reject(const Row& row, std::string_view problem_and_remedy) const;
};

/// Reads CSV, TSV, xlsx, JSON, JSON Lines or XML, as people and programs save it, gzipped or not. The
/// contents tell which. `expected` helps to tell the header from what stands around it. Throws InputError.
Table read_table(const std::filesystem::path& path, const ColumnNames& expected = {},
                 const Encoding& encoding = {});

/// Is given a table with its next rows, which are then dropped. JSON Lines may add columns from one call to
/// the next.
using TakeRows = std::function<void(Table&)>;

inline constexpr std::size_t kRowsInAPart = 4096;

/// The same, but CSV, TSV and JSON Lines are read in constant memory, and may have any size. `take` is called
/// at least once. What is returned has no rows.
Table stream_table(const std::filesystem::path& path, const ColumnNames& expected, const Encoding& encoding,
                   const TakeRows& take);

}  // namespace facetry
