#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "catalog/table.h"

namespace facetry {

/// How one input file was read, so that the user can check it.
struct Source {
  std::filesystem::path path;
  std::string sha256;
  std::string format;
  std::size_t rows_used = 0;
  std::vector<std::pair<std::string, std::string>> columns;  ///< Our name and the file's.
  std::vector<std::string> unused_columns;
  std::vector<std::string> notes;  ///< What was skipped or mended.
};

/// Our name for a column, and where the table has it.
using ColumnRole = std::pair<std::string, std::optional<Column>>;

Source describe_source(const Table& table, const std::vector<ColumnRole>& roles, std::size_t rows_used);

}  // namespace facetry
