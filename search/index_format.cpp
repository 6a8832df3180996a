#include "search/index_format.h"

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>

#include "catalog/input_error.h"
#include "catalog/table.h"
#include "keywords/code_points.h"

namespace facetry::search {

tagging::Feature field_key(std::string_view name) { return tagging::hash_of(column_key(name)); }

tagging::Feature value_key(std::string_view value) {
  std::string key = fold(value);
  std::erase_if(key, [](char c) { return c == ' ' || c == '-'; });
  return tagging::feature("value", tagging::hash_of(key));
}

void reject_index(const std::filesystem::path& project, std::string_view fault) {
  throw InputError(fmt::format("{} {}. Run `facetry tag --out {}` to make it.",
                               (project / kIndexFile).string(), fault, project.string()));
}

std::shared_ptr<SQLite::Database> open_index(const std::filesystem::path& project) try {
  if (!exists(project / kIndexFile)) reject_index(project, "is missing");
  auto database = std::make_shared<SQLite::Database>(absolute(project / kIndexFile).string());
  if (database->execAndGet("PRAGMA user_version").getInt() != kIndexFormat)
    reject_index(project, "is from another version of facetry");
  database->exec("BEGIN");  // Or each statement would lock the file anew.
  return database;
} catch (const SQLite::Exception&) {
  reject_index(project);
}

}  // namespace facetry::search
