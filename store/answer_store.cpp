#include "store/answer_store.h"

#include <SQLiteCpp/Statement.h>
#include <fmt/format.h>

#include <algorithm>

#include "catalog/text.h"
#include "store/database.h"

namespace facetry {
namespace {

constexpr std::string_view kNow = "strftime('%Y-%m-%dT%H:%M:%fZ')";

using Texts = std::vector<std::string>;

std::string marks(std::size_t count) { return fmt::to_string(fmt::join(Texts(count, "?"), ", ")); }

std::string field_names(std::size_t count) {
  return fmt::to_string(fmt::join(std::span(kAnswerFields).first(count), ", "));
}

/// Every cell of the result, as text. Users' text reaches SQL only through `values`.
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

/// From a row of its first `count` fields and then its number.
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

/// Each as an answer without a reply, `by` the person for whom it is reserved.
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
  if (!category.is_root()) keys.erase(keys.begin());  // The root is only the listings without a category.
  return keys;
}

/// Of the categories whose own answers hold in this one.
Texts source_keys(SQLite::Database& database, const CategoryPath& category,
                  std::span<const std::string> members) {
  Texts keys{category.key()};
  std::ranges::transform(members, std::back_inserter(keys), key_of);
  for (const Texts& row :
       query(database, "SELECT pool_key FROM pools WHERE member_key = ?", {category.key()}))
    keys.push_back(row.front());
  return keys;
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
  Texts keys = lineage_keys(category);
  const Texts sources = source_keys(*database_, category, members);
  const std::string condition =
      fmt::format("undone_at = '' AND (applies_to != '' AND scope_key IN ({}) OR category_key IN ({}))",
                  marks(keys.size()), marks(sources.size()));
  keys.insert(keys.end(), sources.begin(), sources.end());
  return select_answers(*database_, condition, keys);
}

std::string AnswerStore::stamp(const CategoryPath& category, std::span<const std::string> members) const {
  std::string stamp;
  for (const Texts& keys : {lineage_keys(category), source_keys(*database_, category, members)}) {
    const std::string sql = fmt::format("SELECT stamp FROM stamps WHERE scope_key IN ({}) ORDER BY scope_key",
                                        marks(keys.size()));
    for (const Texts& row : query(*database_, sql, keys)) stamp += row.front();
  }
  return stamp;
}

void AnswerStore::note_pools(std::span<const Pool> pools) {
  if (pools.empty()) return;
  atomically([&] {
    for (const auto& [name, members] : pools) {
      for (const std::string& member : members)
        query(*database_, "INSERT OR IGNORE INTO pools VALUES (?, ?, ?, ?)",
              {key_of(name), key_of(member), name, member});
    }
  });
}

std::vector<Pool> AnswerStore::pools() const {
  std::vector<Pool> found;
  for (const Texts& row : query(*database_, "SELECT pool, member FROM pools ORDER BY pool_key, member_key")) {
    if (found.empty() || key_of(found.back().name) != key_of(row[0])) found.push_back({row[0], {}});
    found.back().members.push_back(row[1]);
  }
  return found;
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
    note_pools(backup.pools);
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
    std::vector<Pool> moved = pools();
    for (auto& [name, members] : moved) {
      name = renamed_category(name, renamings);
      for (std::string& member : members) member = renamed_category(member, renamings);
    }
    note_pools(moved);
    set_followed_taxonomy("");
    for (const auto& [category, type, new_name] : renamings)
      query(*database_, fmt::format("INSERT INTO renamings VALUES (?, ?, ?, {})", kNow),
            {category, type, new_name});
  });
  return changed;
}

int AnswerStore::follow_ids(std::span<const NamedId> ids) {
  int changed = 0;
  if (ids.empty()) return changed;  // One run with a file that lacks them must not make us forget.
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
