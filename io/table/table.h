#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.h"
#include "facetry/input.h"

namespace facetry {

/// The position of a column in its table.
enum class Column : std::size_t {};

/// The names that one column goes by, best first. Case, spaces and punctuation do not count.
using ColumnNames = std::vector<std::string>;

ColumnNames concatenate(const std::vector<ColumnNames>& lists);

struct Row {
  int number = 0;                      ///< The row's or record's number from 1, or 0 if it has none.
  std::vector<std::string> cells;      ///< The trimmed cells, one for each column.
  std::vector<Column> fractions = {};  ///< The cells that the file types as numbers with decimals.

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
  std::vector<Row> rows;           ///< The rows that are not empty.
  std::vector<std::string> notes;  ///< What was skipped or repaired.
  std::set<Column> lists;          ///< The columns that JSON gave as arrays, whose items are joined by `|`.

  /// Finds the column with the earliest of these names. Throws InputError if two columns share that name.
  [[nodiscard]] std::optional<Column> find_column(const ColumnNames& names) const;

  /// Finds a column as `find_column` does, but takes the first of several columns that share the name.
  [[nodiscard]] std::optional<Column> first_column(const ColumnNames& names) const;

  /// Finds a column that must exist. Otherwise throws InputError, with the table's columns and the `remedy`.
  [[nodiscard]] Column column(const ColumnNames& names,
                              std::string_view remedy = "Name the columns in a header row.") const;

  /// Returns the header, quoted for a message.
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
Table read_table(const TableInput& input, const ColumnNames& expected = {}, const Encoding& encoding = {});

/// A function that is given a table with its next rows, which are then dropped. JSON Lines may add columns
/// from one call to the next.
using TakeRows = std::function<void(Table&)>;

inline constexpr std::size_t kRowsInAPart = 4096;

/// Reads a table as `read_table` does, but passes its rows to `take`, which is called at least once. CSV, TSV
/// and JSON Lines are read in constant memory, and may have any size. The returned table has no rows.
Table stream_table(const TableInput& input, const ColumnNames& expected, const Encoding& encoding,
                   const TakeRows& take);

/// facetry's name for a column, and the column's position if the table has it.
using ColumnRole = std::pair<std::string, std::optional<Column>>;

/// Describes how a table was read, for the user to check.
Source describe_source(const Table& table, const std::vector<ColumnRole>& roles, std::size_t rows_used);

}  // namespace facetry
