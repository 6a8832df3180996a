#include "project/store/answer_store.h"

#include <SQLiteCpp/Statement.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "project/store/database.h"

namespace facetry {
namespace {

constexpr std::string_view kNow = "strftime('%Y-%m-%dT%H:%M:%fZ')";

using Texts = std::vector<std::string>;

std::string marks(std::size_t count) { return fmt::to_string(fmt::join(Texts(count, "?"), ", ")); }

std::string field_names(std::size_t count) {
  return fmt::to_string(fmt::join(std::span(kAnswerFields).first(count), ", "));
}

/// Runs a query and returns every cell as text. Users' text reaches SQL only through `values`.
std::vector<Texts> query(SQLite::Database& database, const std::string& sql, const Texts& values = {}) try {
  SQLite::Statement statement(database, sql);
  for (int i = 0; const std::string& value : values) statement.bind(++i, value);
  std::vector<Texts> rows;
  while (statement.executeStep()) {
    Texts& row = rows.emplace_back();
    for (int i = 0; i < statement.getColumnCount(); ++i) row.push_back(statement.getColumn(i).getString());
  }
  return rows;
} catch (const SQLite::Exception& error) {
  explain_failure(database.getFilename(), error);
}

/// Makes an answer from a row that holds its first `count` fields and then its number.
Answer answer_of(const Texts& row, std::size_t count) {
  AnswerFields fields = to_fields({});
  std::copy_n(row.begin(), count, fields.begin());
  Answer answer = from_fields(fields);
  answer.number = std::stoll(row[count]);
  return answer;
}

std::vector<Answer> select_answers(SQLite::Database& database, std::string_view condition,
                                   const Texts& values = {}) {
  std::vector<Answer> answers;
  const std::string sql = fmt::format("SELECT {}, number FROM answers WHERE {} ORDER BY answered_at, number",
                                      field_names(kAnswerFields.size()), condition);
  for (const Texts& row : query(database, sql, values))
    answers.push_back(answer_of(row, kAnswerFields.size()));
  return answers;
}

/// Returns each question as an Answer without a reply, whose `by` is the person for whom it is reserved.
std::vector<Answer> select_questions(SQLite::Database& database, std::string_view condition,
                                     const Texts& values = {}) {
  std::vector<Answer> questions;
  const std::string sql =
      fmt::format("SELECT {}, rowid, reserved_for FROM questions WHERE {} ORDER BY rowid DESC",
                  field_names(kQuestionFields), condition);
  for (const Texts& row : query(database, sql, values))
    questions.emplace_back(answer_of(row, kQuestionFields)).by = row.back();
  return questions;
}

Texts with_fields(Texts first, const Answer& answer, std::size_t count = kAnswerFields.size()) {
  std::copy_n(to_fields(answer).begin(), count, std::back_inserter(first));
  return first;
}

std::string key_of(const std::string& category) { return CategoryPath(category).key(); }

std::int64_t insert_answer(SQLite::Database& database, const Answer& answer) {
  query(database,
        fmt::format("INSERT INTO answers (category_key, scope_key, {}) VALUES (?, ?, {})",
                    field_names(kAnswerFields.size()), marks(kAnswerFields.size())),
        with_fields({key_of(answer.question.category), key_of(answer.scope())}, answer));
  return database.getLastInsertRowid();
}

Texts lineage_keys(const CategoryPath& category) {
  Texts keys;
  for (const CategoryPath& path : category.lineage()) keys.push_back(path.key());
  // The root stands only for listings without a category, so nothing inherits from it.
  if (!category.is_root()) keys.erase(keys.begin());
  return keys;
}

/// The keys of a category and of the members that are pooled under it.
Texts own_keys(const CategoryPath& category, std::span<const std::string> members) {
  Texts keys{category.key()};
  std::ranges::transform(members, std::back_inserter(keys), key_of);
  return keys;
}

/// For each pool that a category has been in, the pool's key and the time at which the category left it.
std::vector<Texts> pools_with(SQLite::Database& database, const CategoryPath& category) {
  return query(database, "SELECT pool_key, left_at FROM pools WHERE member_key = ? ORDER BY pool_key",
               {category.key()});
}

}  // namespace

AnswerStore::AnswerStore(const std::filesystem::path& project)
    : database_(open_labels(project / "labels.db")) {}

AnswerStore::~AnswerStore() = default;

void AnswerStore::atomically(const std::function<void()>& work) { in_transaction(*database_, work); }

void AnswerStore::at_one_moment(const std::function<void()>& reading) {
  in_transaction(*database_, reading, SQLite::TransactionBehavior::DEFERRED);
}

std::vector<Answer> AnswerStore::history() const { return select_answers(*database_, "1"); }

std::vector<Answer> AnswerStore::history_of_sheet(const std::string& name) const {
  return select_answers(*database_, "sheet = ?", {name});
}

std::vector<Answer> AnswerStore::answers_in(const CategoryPath& category,
                                            std::span<const std::string> members) const {
  Texts values = lineage_keys(category);
  const Texts own = own_keys(category, members);
  std::string places = fmt::format("applies_to != '' AND scope_key IN ({}) OR category_key IN ({})",
                                   marks(values.size()), marks(own.size()));
  values.insert(values.end(), own.begin(), own.end());
  for (const Texts& pool : pools_with(*database_, category)) {
    const bool has_left = !pool[1].empty();
    places += has_left ? " OR category_key = ? AND answered_at <= ?" : " OR category_key = ?";
    values.insert(values.end(), pool.begin(), pool.begin() + (has_left ? 2 : 1));
  }
  return select_answers(*database_, fmt::format("undone_at = '' AND ({})", places), values);
}

std::string AnswerStore::stamp(const CategoryPath& category, std::span<const std::string> members) const {
  std::string stamp;
  Texts keys = lineage_keys(category);
  std::ranges::move(own_keys(category, members), std::back_inserter(keys));
  for (const Texts& pool : pools_with(*database_, category)) {
    keys.push_back(pool[0]);
    stamp += pool[0] + '\n' + pool[1];
  }
  const std::string sql =
      fmt::format("SELECT stamp FROM stamps WHERE scope_key IN ({}) ORDER BY scope_key", marks(keys.size()));
  for (const Texts& row : query(*database_, sql, keys)) stamp += row.front();
  return stamp;
}

void AnswerStore::note_members(std::span<const PoolMember> members) {
  if (members.empty()) return;
  atomically([&] {
    for (const auto& [pool, member, left_at] : members)
      query(*database_, "REPLACE INTO pools VALUES (?, ?, ?, ?, ?)",
            {key_of(pool), key_of(member), pool, member, left_at});
  });
}

std::vector<PoolMember> AnswerStore::pool_members() const {
  std::vector<PoolMember> found;
  for (const Texts& row :
       query(*database_, "SELECT pool, member, left_at FROM pools ORDER BY pool_key, member_key"))
    found.push_back({row[0], row[1], row[2]});
  return found;
}

std::string AnswerStore::latest_time() const {
  return query(*database_, "SELECT ifnull(max(answered_at), '0') FROM answers")[0][0];
}

std::string AnswerStore::sheet_path(const std::string& sheet) const {
  return query(*database_, "SELECT max(path) FROM sheet_paths WHERE sheet = ?", {sheet})[0][0];
}

void AnswerStore::set_sheet_path(const std::string& sheet, const std::string& path) {
  query(*database_, "REPLACE INTO sheet_paths VALUES (?, ?)", {sheet, path});
}

void AnswerStore::add(std::span<Answer> answers) {
  atomically([&] {
    // A clock that is behind must not make a later answer an earlier one.
    const std::string now = query(
        *database_, fmt::format("SELECT max({}, ifnull(max(answered_at), '')) FROM answers", kNow))[0][0];
    for (Answer& answer : answers) {
      answer.at = now;
      answer.number = insert_answer(*database_, answer);
      query(*database_, "UPDATE questions SET reserved_for = '' WHERE id = ?", {answer.question.id});
    }
  });
}

void AnswerStore::undo(std::span<const Answer> answers) {
  atomically([&] {
    for (const Answer& answer : answers)
      query(*database_, fmt::format("UPDATE answers SET undone_at = {} WHERE number = ?", kNow),
            {std::to_string(answer.number)});
  });
}

void AnswerStore::set_adoption(std::int64_t number, Adoption adoption) {
  query(*database_, "UPDATE answers SET adoption = ? WHERE number = ?",
        {std::string(kAdoptionNames.at(static_cast<std::size_t>(adoption))), std::to_string(number)});
}

int AnswerStore::restore(const Backup& backup) {
  int changed = 0;
  atomically([&] {
    note_members(backup.members);
    set_followed_taxonomy("");
    std::set<std::int64_t> matched;
    for (const Answer& answer : backup.answers) {
      const std::vector<Answer> kept = select_answers(*database_, "id = ? AND person = ? AND answered_at = ?",
                                                      {answer.question.id, answer.by, answer.at});
      const auto same =
          std::ranges::find_if(kept, [&](const Answer& one) { return !matched.contains(one.number); });
      matched.insert(same == kept.end() ? insert_answer(*database_, answer) : same->number);
      if (same != kept.end() && same->undone_at == answer.undone_at) continue;
      ++changed;
      if (same != kept.end())
        query(*database_, "UPDATE answers SET undone_at = ? WHERE number = ?",
              {answer.undone_at, std::to_string(same->number)});
    }
  });
  return changed;
}

void AnswerStore::ask(std::span<const Question> questions, const std::string& person) {
  const std::string sql =
      fmt::format("REPLACE INTO questions (asked_at, category_key, reserved_for, {}) VALUES ({}, ?, ?, {})",
                  field_names(kQuestionFields), kNow, marks(kQuestionFields));
  atomically([&] {
    for (const Question& question : questions)
      query(*database_, sql,
            with_fields({key_of(question.category), person}, {question, {}, {}, {}}, kQuestionFields));
  });
}

std::vector<Question> AnswerStore::asked(const std::string& id) const {
  std::vector<Question> questions;
  for (Answer& one : select_questions(*database_, "id = ?", {id}))
    questions.push_back(std::move(one.question));
  for (Answer& one : select_answers(*database_, "id = ?", {id})) questions.push_back(std::move(one.question));
  return questions;
}

std::vector<Reservation> AnswerStore::reservations(const CategoryPath& category) const {
  const std::string condition = fmt::format(
      "category_key = ? AND reserved_for != '' AND julianday() - julianday(asked_at) < {}", kDaysReserved);
  std::vector<Reservation> found;
  for (Answer& one : select_questions(*database_, condition, {category.key()}))
    found.push_back({std::move(one.question), std::move(one.by)});
  return found;
}

int AnswerStore::release(const std::string& person) {
  int released = 0;
  atomically([&] {
    for (const Answer& one : select_questions(*database_, "reserved_for != ''")) {
      if (comparable(one.by) != comparable(person)) continue;
      query(*database_, "UPDATE questions SET reserved_for = '' WHERE rowid = ?",
            {std::to_string(one.number)});
      ++released;
    }
  });
  return released;
}

int AnswerStore::rename(std::span<const Renaming> renamings) {
  if (renamings.empty()) return 0;
  int changed = 0;
  atomically([&] {
    for (const Answer& before : history()) {
      const Answer now = renamed(before, renamings);
      if (to_fields(now) == to_fields(before)) continue;
      query(*database_,
            "UPDATE answers SET (category_key, scope_key, category, attribute_type, correct_type, "
            "applies_to) = (?, ?, ?, ?, ?, ?) WHERE number = ?",
            {key_of(now.question.category), key_of(now.scope()), now.question.category,
             now.question.attribute_type, now.reply.correct_type, now.reply.applies_to,
             std::to_string(now.number)});
      ++changed;
    }
    for (const Answer& before : select_questions(*database_, "1")) {
      const Question now = renamed(before, renamings).question;
      query(*database_,
            "UPDATE questions SET (category_key, category, attribute_type) = (?, ?, ?) WHERE rowid = ?",
            {key_of(now.category), now.category, now.attribute_type, std::to_string(before.number)});
    }
    // The old names stay too, as the listings may be renamed later than the taxonomy.
    std::vector<PoolMember> moved = pool_members();
    for (PoolMember& one : moved)
      one = {renamed_category(one.pool, renamings), renamed_category(one.member, renamings), one.left_at};
    note_members(moved);
    set_followed_taxonomy("");
    for (const auto& [category, type, new_name] : renamings)
      query(*database_, fmt::format("INSERT INTO renamings VALUES (?, ?, ?, {})", kNow),
            {category, type, new_name});
  });
  return changed;
}

int AnswerStore::follow_ids(std::span<const NamedId> ids) {
  int changed = 0;
  if (ids.empty()) return changed;  // A taxonomy without ids must not erase the stored ones.
  atomically([&] {
    std::vector<NamedId> before;
    for (const Texts& row :
         query(*database_, "SELECT id, category, attribute_type FROM team_ids ORDER BY rowid"))
      before.push_back({row[0], row[1], row[2]});
    if (std::ranges::equal(before, ids)) return;
    changed = rename(renamings_between(before, ids));
    database_->exec("DELETE FROM team_ids");
    for (const auto& [id, category, type] : ids)
      query(*database_, "INSERT INTO team_ids VALUES (?, ?, ?)", {id, category, type});
  });
  return changed;
}

std::vector<Renaming> AnswerStore::renamings() const {
  std::vector<Renaming> found;
  for (const Texts& row :
       query(*database_, "SELECT category, attribute_type, new_name FROM renamings ORDER BY rowid"))
    found.push_back({row[0], row[1], row[2]});
  return found;
}

std::string AnswerStore::followed_taxonomy() const {
  return query(*database_, "SELECT max(digest) FROM followed_taxonomy")[0][0];
}

void AnswerStore::set_followed_taxonomy(const std::string& digest) {
  query(*database_, "REPLACE INTO followed_taxonomy (rowid, digest) VALUES (1, ?)", {digest});
}

std::set<std::string> AnswerStore::old_report_digests() const {
  std::set<std::string> digests;
  if (!database_->tableExists("report_digests")) return digests;
  for (const Texts& row : query(*database_, "SELECT sha256 FROM report_digests")) digests.insert(row.front());
  return digests;
}

}  // namespace facetry
