#include "store/database.h"

#include <fmt/format.h>
#include <sqlite3.h>

#include "catalog/file.h"
#include "catalog/input_error.h"
#include "store/folder_lock.h"

namespace facetry {
namespace {

constexpr int kLabelsFormat = 2;
constexpr int kMillisecondsToWait = 120'000;

// A `_key` is a category's path without its spelling.
constexpr const char* kSchema = R"(
CREATE TABLE answers (
  number INTEGER PRIMARY KEY, category_key TEXT, scope_key TEXT,
  id TEXT, kind TEXT, category TEXT, attribute_type TEXT, value TEXT, variants TEXT, known_value TEXT,
  listings TEXT, example TEXT, verdict TEXT, correct_type TEXT, correct_value TEXT, same_as TEXT,
  applies_to TEXT, note TEXT, adds_type TEXT, settles TEXT, person TEXT, sheet TEXT, answered_at TEXT,
  undone_at TEXT, exported_at TEXT, adoption TEXT);
CREATE INDEX answers_by_category ON answers (category_key);
CREATE INDEX answers_by_scope ON answers (scope_key);
CREATE INDEX answers_by_id ON answers (id);
CREATE INDEX answers_by_sheet ON answers (sheet);
CREATE INDEX answers_by_time ON answers (answered_at);

CREATE TABLE questions (
  category_key TEXT, id TEXT, kind TEXT, category TEXT, attribute_type TEXT, value TEXT, variants TEXT,
  known_value TEXT, listings TEXT, example TEXT, reserved_for TEXT, asked_at TEXT, UNIQUE (id, value));
CREATE INDEX questions_by_category ON questions (category_key);

CREATE TABLE stamps (scope_key TEXT PRIMARY KEY, stamp TEXT);
CREATE TRIGGER stamp_additions AFTER INSERT ON answers WHEN new.verdict != 'skip' BEGIN
  REPLACE INTO stamps VALUES (new.scope_key, hex(randomblob(8))), (new.category_key, hex(randomblob(8)));
END;
CREATE TRIGGER stamp_changes AFTER UPDATE ON answers WHEN new.exported_at = old.exported_at BEGIN
  REPLACE INTO stamps VALUES (old.scope_key, hex(randomblob(8))), (old.category_key, hex(randomblob(8))),
                             (new.scope_key, hex(randomblob(8))), (new.category_key, hex(randomblob(8)));
END;

CREATE TABLE team_ids (id TEXT, category TEXT, attribute_type TEXT);
CREATE TABLE renamings (category TEXT, attribute_type TEXT, new_name TEXT, renamed_at TEXT);
)";

/// What format 2 adds to format 1. The argument is empty or TEMP.
constexpr const char* kAdditions = R"(
CREATE {0} TABLE IF NOT EXISTS pools (pool_key TEXT, member_key TEXT, pool TEXT, member TEXT,
                                      PRIMARY KEY (member_key, pool_key));
CREATE {0} TABLE IF NOT EXISTS followed_taxonomy (digest TEXT);
)";

int number_of(SQLite::Database& database, const std::string& pragma) {
  return database.execAndGet("PRAGMA " + pragma).getInt();
}

[[noreturn]] void reject_as_damaged(const std::filesystem::path& file, std::string_view evidence) {
  throw InputError(
      fmt::format("{} is damaged: {}. Put a good copy back, or move it away and run `facetry answers "
                  "--restore` with a backup.",
                  file.string(), evidence));
}

/// A file that cannot be written stays as it is, and gets the new tables only while it is open.
void migrate(SQLite::Database& database) {
  if (sqlite3_db_readonly(database.getHandle(), "main") == 1) {
    database.exec(fmt::format(kAdditions, "TEMP"));
    return;
  }
  in_transaction(database, [&] {
    database.exec(fmt::format(kAdditions, "") + fmt::format("PRAGMA user_version = {};", kLabelsFormat));
  });
}

/// It appears whole, so that an empty file can only be one that has lost its contents.
void create_labels(const std::filesystem::path& file) {
  const FolderLock held(file.parent_path(), [] {});
  if (exists(file)) return;
  SQLite::Database database(":memory:", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  database.exec(kSchema);
  migrate(database);
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> bytes(
      sqlite3_serialize(database.getHandle(), "main", &size, 0), sqlite3_free);
  if (!bytes) throw std::bad_alloc();
  replace_file(file, {reinterpret_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)});
}

}  // namespace

void explain_failure(const std::filesystem::path& file, const SQLite::Exception& error) {
  const int code = error.getErrorCode();
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) reject_as_damaged(file, error.what());
  throw std::runtime_error(
      fmt::format("Cannot use {}: {}. It is as it was. Check that its folder can be written and has space, "
                  "and try again.",
                  file.string(), error.what()));
}

void in_transaction(SQLite::Database& database, const std::function<void()>& work,
                    SQLite::TransactionBehavior behaviour) try {
  if (sqlite3_get_autocommit(database.getHandle()) == 0) {
    work();
    return;
  }
  SQLite::Transaction transaction(database, behaviour);
  work();
  transaction.commit();
} catch (const SQLite::Exception& error) {
  explain_failure(database.getFilename(), error);
}

std::unique_ptr<SQLite::Database> open_labels(const std::filesystem::path& file) try {
  if (!exists(file)) create_labels(file);
  auto database =
      std::make_unique<SQLite::Database>(file.string(), SQLite::OPEN_READWRITE, kMillisecondsToWait);
  // No write-ahead log, so that the one file is whole whenever no command runs, also on a shared drive.
  database->exec("PRAGMA synchronous = EXTRA");
  const int format = number_of(*database, "user_version");
  if (format > kLabelsFormat)
    throw InputError(fmt::format("{} is from a later version of facetry. Use that version.", file.string()));
  // SQLite would read the missing end of the last page as zeros.
  const auto size =
      std::uintmax_t{1} * number_of(*database, "page_count") * number_of(*database, "page_size");
  if (format < 1 || file_size(file) < size) reject_as_damaged(file, "it is cut short");
  if (format < kLabelsFormat) migrate(*database);
  return database;
} catch (const SQLite::Exception& error) {
  explain_failure(file, error);
}

}  // namespace facetry
