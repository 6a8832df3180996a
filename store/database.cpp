#include "store/database.h"

#include <SQLiteCpp/Transaction.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include "catalog/input_error.h"

namespace facetry {
namespace {

constexpr int kLabelsFormat = 1;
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
CREATE TABLE report_digests (sha256 TEXT PRIMARY KEY);
)";

int format_of(SQLite::Database& database) { return database.execAndGet("PRAGMA user_version").getInt(); }

}  // namespace

void in_transaction(SQLite::Database& database, const std::function<void()>& work) {
  if (sqlite3_get_autocommit(database.getHandle()) == 0) {
    work();
    return;
  }
  SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
  work();
  transaction.commit();
}

std::unique_ptr<SQLite::Database> open_labels(const std::filesystem::path& file) try {
  auto database = std::make_unique<SQLite::Database>(
      file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, kMillisecondsToWait);
  // No write-ahead log, so that the one file is whole whenever no command runs, also on a shared drive.
  database->exec("PRAGMA synchronous = EXTRA");
  if (format_of(*database) == 0) {
    in_transaction(*database, [&] {
      if (format_of(*database) == 0)
        database->exec(fmt::format("{} PRAGMA user_version = {};", kSchema, kLabelsFormat));
    });
  }
  if (format_of(*database) > kLabelsFormat) {
    throw InputError(fmt::format("{} is from a later version of facetry. Use that version.", file.string()));
  }
  return database;
} catch (const SQLite::Exception& error) {
  throw InputError(fmt::format(
      "Cannot open {}: {}. If it is damaged, move it away and run `facetry answers --restore` with a backup.",
      file.string(), error.what()));
}

}  // namespace facetry
