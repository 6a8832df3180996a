#include "project/store/database.h"

#include <SQLiteCpp/Statement.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include "base/file.h"
#include "base/folder_lock.h"
#include "facetry/input.h"
#include "io/feed/contact_details.h"

namespace facetry {
namespace {

constexpr int kLabelsFormat = 2;
constexpr int kMillisecondsToWait = 120'000;

// A column that ends in `_key` holds a category's normalised path, which is the same for all its spellings.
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

/// The tables that format 2 adds to format 1. The placeholder is filled with TEMP or with nothing.
constexpr const char* kAdditions = R"(
CREATE {0} TABLE IF NOT EXISTS pools (pool_key TEXT, member_key TEXT, pool TEXT, member TEXT, left_at TEXT,
                                      PRIMARY KEY (member_key, pool_key));
CREATE {0} TABLE IF NOT EXISTS followed_taxonomy (digest TEXT);
CREATE {0} TABLE IF NOT EXISTS sheet_paths (sheet TEXT PRIMARY KEY, path TEXT);
)";

int number_of(SQLite::Database& database, const std::string& pragma) {
  return database.execAndGet("PRAGMA " + pragma).getInt();
}

[[noreturn]] void reject_as_damaged(const std::filesystem::path& file, std::string_view evidence) {
  throw InputError(fmt::format(
      "{} is damaged: {}. Put a good copy back, or move it away and run `restore_answers` with a backup.",
      file.string(), evidence));
}

/// Format 1 kept some phone numbers and e-mail addresses in the examples.
void mask_examples(SQLite::Database& database) {
  database.exec("PRAGMA secure_delete = ON");
  for (const char* table : {"questions", "answers"}) {
    SQLite::Statement row(database, fmt::format("SELECT rowid, example FROM {}", table));
    while (row.executeStep()) {
      const std::string example = row.getColumn(1);
      const std::string masked = mask_contact_details(example);
      if (masked == example) continue;
      SQLite::Statement update(database, fmt::format("UPDATE {} SET example = ? WHERE rowid = ?", table));
      update.bind(1, masked);
      update.bind(2, row.getColumn(0).getInt64());
      update.exec();
    }
  }
}

/// A file that cannot be written stays as it is, and gets the new tables only while it is open.
void migrate(SQLite::Database& database) {
  if (sqlite3_db_readonly(database.getHandle(), "main") == 1) {
    database.exec(fmt::format(kAdditions, "TEMP"));
    return;
  }
  in_transaction(database, [&] {
    mask_examples(database);
    database.exec(fmt::format(kAdditions, "") + fmt::format("PRAGMA user_version = {};", kLabelsFormat));
  });
}

/// Creates the database atomically, so that an empty file always means damage.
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
  // The database uses no write-ahead log, so that its one file is complete whenever no command runs, even on
  // a shared drive.
  database->exec("PRAGMA synchronous = EXTRA");
  const int format = number_of(*database, "user_version");
  if (format > kLabelsFormat)
    throw InputError(fmt::format("{} is from a later version of facetry. Use that version.", file.string()));
  // The size is checked here, as SQLite would read a truncated last page as zeros.
  const auto size =
      std::uintmax_t{1} * number_of(*database, "page_count") * number_of(*database, "page_size");
  if (format < 1 || file_size(file) < size) reject_as_damaged(file, "it is cut short");
  if (format < kLabelsFormat) migrate(*database);
  return database;
} catch (const SQLite::Exception& error) {
  explain_failure(file, error);
}

}  // namespace facetry
