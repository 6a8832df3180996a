#include "search/index_format.h"

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>

#include "base/text.h"
#include "facetry/input.h"
#include "keywords/words/code_points.h"

namespace facetry {

Feature field_key(std::string_view name) { return hash_of(column_key(name)); }

Feature value_key(std::string_view value) {
  std::string key = fold(value);
  std::erase_if(key, [](char c) { return c == ' ' || c == '-'; });
  return feature("value", hash_of(key));
}

void reject_index(const std::filesystem::path& project, std::string_view fault) {
  throw InputError(fmt::format("{} {}. Run `tag` with `index` on this folder to make it.",
                               (project / kIndexFile).string(), fault));
}

std::shared_ptr<SQLite::Database> open_index(const std::filesystem::path& project) try {
  if (!exists(project / kIndexFile)) reject_index(project, "is missing");
  auto database = std::make_shared<SQLite::Database>(absolute(project / kIndexFile).string());
  if (database->execAndGet("PRAGMA user_version").getInt() != kIndexFormat)
    reject_index(project, "is from another version of facetry");
  database->exec("BEGIN");  // Without a transaction, each statement would lock the file anew.
  return database;
} catch (const SQLite::Exception&) {
  reject_index(project);
}

}  // namespace facetry
