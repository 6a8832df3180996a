#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "catalog/answer.h"
#include "catalog/backup.h"
#include "catalog/category_path.h"
#include "catalog/renaming.h"

namespace SQLite {  // NOLINT(readability-identifier-naming)
class Database;
}

namespace facetry {

/// A question that is out on someone's sheet.
struct Reservation {
  Question question;
  std::string person;
};

/// `labels.db`: people's answers, and what is needed to understand them later. Many processes may use it at
/// once, each through one thread at a time. What a call has written is on the disk when it returns.
class AnswerStore {
 public:
  static constexpr int kDaysReserved = 14;

  /// Makes the file if need be. Throws InputError if it is damaged or from a later version.
  explicit AnswerStore(const std::filesystem::path& project);
  AnswerStore(const AnswerStore&) = delete;
  AnswerStore& operator=(const AnswerStore&) = delete;
  ~AnswerStore();

  /// No one else writes meanwhile, and either all of the work is kept or none.
  void atomically(const std::function<void()>& work);
  /// All that is read meanwhile is of one moment.
  void at_one_moment(const std::function<void()>& reading);

  /// With those that were undone. Answers always come oldest first.
  [[nodiscard]] std::vector<Answer> history() const;
  [[nodiscard]] std::vector<Answer> history_of_sheet(const std::string& name) const;
  /// Those that stand and hold in a category: its own, those for a subtree that it is in, those of any pool
  /// that it has been in, and those of the `members` that are now pooled under it.
  [[nodiscard]] std::vector<Answer> answers_in(const CategoryPath& category,
                                               std::span<const std::string> members = {}) const;
  /// Changes whenever what those answers say may have.
  [[nodiscard]] std::string stamp(const CategoryPath& category,
                                  std::span<const std::string> members = {}) const;

  /// Remembers the members, so that a pool's answers stay with a category that leaves it.
  void note_pools(std::span<const Pool> pools);
  /// Each with every member that it has had.
  [[nodiscard]] std::vector<Pool> pools() const;

  /// Gives each its number and time.
  void add(std::span<Answer> answers);
  void undo(std::span<const Answer> answers);
  void set_adoption(std::int64_t number, Adoption adoption);
  /// Adds those that are missing, and undoes or revives the others to match. Returns how many that changed.
  int restore(const Backup& backup);

  /// Remembers the questions, so that the sheet can come back at any time. A `person` reserves them.
  void ask(std::span<const Question> questions, const std::string& person);
  /// Each wording in which a question was asked, the latest first.
  [[nodiscard]] std::vector<Question> asked(const std::string& id) const;
  /// Those in a category that are neither answered nor expired.
  [[nodiscard]] std::vector<Reservation> reservations(const CategoryPath& category) const;
  /// Returns how many there were.
  int release(const std::string& person);

  /// Renames in the answers and in the questions that were asked. Returns how many answers that changed.
  int rename(std::span<const Renaming> renamings);
  /// Renames what has one of these ids under another name than last time.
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
