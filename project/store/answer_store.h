#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "catalog/answer.h"
#include "catalog/category_path.h"
#include "catalog/renaming.h"
#include "facetry/labelling.h"
#include "io/answers/backup.h"

namespace SQLite {  // NOLINT(readability-identifier-naming)
class Database;
}

namespace facetry {

/// A question that is reserved for a person, because it is on their sheet.
struct Reservation {
  Question question;
  std::string person;
};

/// `labels.db`: people's answers, and what is needed to understand them later. Many processes may use it at
/// once, each through one thread at a time. What a call has written is on the disk when it returns.
class AnswerStore {
 public:
  /// Makes the file if need be. Throws InputError if it is damaged or from a later version.
  explicit AnswerStore(const std::filesystem::path& project);
  AnswerStore(const AnswerStore&) = delete;
  AnswerStore& operator=(const AnswerStore&) = delete;
  ~AnswerStore();

  /// Runs `work` in one write transaction, so that all of it is kept or none.
  void atomically(const std::function<void()>& work);
  /// Runs `reading` in one read transaction, so that it sees a consistent snapshot.
  void at_one_moment(const std::function<void()>& reading);

  /// Returns all answers, including undone ones. Every function here returns answers oldest first.
  [[nodiscard]] std::vector<Answer> history() const;
  [[nodiscard]] std::vector<Answer> history_of_sheet(const std::string& name) const;
  /// Returns the answers in force in a category: its own, those for a subtree that it is in, those that a
  /// pool was given until the category left it, and those of the `members` that are now pooled under it.
  [[nodiscard]] std::vector<Answer> answers_in(const CategoryPath& category,
                                               std::span<const std::string> members = {}) const;
  /// Returns a stamp that changes whenever the result of `answers_in` may have changed.
  [[nodiscard]] std::string stamp(const CategoryPath& category,
                                  std::span<const std::string> members = {}) const;

  /// Remembers a category's place in a pool, so that the pool's answers stay with it. This replaces any
  /// earlier note.
  void note_members(std::span<const PoolMember> members);
  /// Every category that is or has been in a pool.
  [[nodiscard]] std::vector<PoolMember> pool_members() const;
  /// The time of the latest answer.
  [[nodiscard]] std::string latest_time() const;

  /// Where the last sheet of this name came from.
  [[nodiscard]] std::string sheet_path(const std::string& sheet) const;
  void set_sheet_path(const std::string& sheet, const std::string& path);

  /// Stores the answers, and sets the number and time of each.
  void add(std::span<Answer> answers);
  void undo(std::span<const Answer> answers);
  void set_adoption(std::int64_t number, Adoption adoption);
  /// Adds the backup's missing answers, and undoes or revives stored ones to match it. Returns how many
  /// answers changed.
  int restore(const Backup& backup);

  /// Records the questions, so that their sheet can be returned at any time. If `person` is given, they are
  /// reserved for that person.
  void ask(std::span<const Question> questions, const std::string& person);
  /// Each wording in which a question was asked, the latest first.
  [[nodiscard]] std::vector<Question> asked(const std::string& id) const;
  /// Returns a category's reserved questions that are neither answered nor expired.
  [[nodiscard]] std::vector<Reservation> reservations(const CategoryPath& category) const;
  /// Frees the questions that are reserved for a person, and returns how many there were.
  int release(const std::string& person);

  /// Applies renamings to the answers and the asked questions. Returns how many answers changed.
  int rename(std::span<const Renaming> renamings);
  /// Renames the categories and types whose id had another name last time. Returns how many answers changed.
  int follow_ids(std::span<const NamedId> ids);
  [[nodiscard]] std::vector<Renaming> renamings() const;

  /// The digest of the taxonomy whose ids and values the answers were last compared with. Renaming and
  /// restoring empty it.
  [[nodiscard]] std::string followed_taxonomy() const;
  void set_followed_taxonomy(const std::string& digest);

  /// The digests of the reports that a version with format 1 wrote.
  [[nodiscard]] std::set<std::string> old_report_digests() const;

 private:
  std::unique_ptr<SQLite::Database> database_;
};

}  // namespace facetry
