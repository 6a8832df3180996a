#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <vector>

#include "facetry/input.h"
#include "io/table/table.h"

namespace facetry {

/// Returns the cells of one column of a file.
inline std::vector<std::string> cells_of(const std::filesystem::path& path, const std::string& name,
                                         const Encoding& encoding = {}) {
  const Table table = read_table(path, {name}, encoding);
  const Column column = table.column({name});
  std::vector<std::string> cells;
  cells.reserve(table.rows.size());
  for (const Row& row : table.rows) cells.push_back(row[column]);
  return cells;
}

/// Matches a function that throws an InputError whose message holds all the parts.
template <typename... Parts>
auto rejects_with(const Parts&... parts) {
  return testing::ThrowsMessage<InputError>(testing::AllOf(testing::HasSubstr(parts)...));
}

}  // namespace facetry
