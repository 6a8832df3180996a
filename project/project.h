#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "keywords/wordnet.h"
#include "labelling/decide.h"
#include "project/state.h"
#include "store/answer_store.h"
#include "store/category_cache.h"
#include "store/folder_lock.h"

namespace facetry {

/// What discovery takes as one category: a category of the listings, or a pool of small ones.
struct SearchedCategory {
  std::string name;
  std::vector<StoredCategory> parts = {};  ///< Its own listings, if it has any, and its members'.
  std::vector<std::string> members = {};   ///< Empty unless it is a pool.

  [[nodiscard]] std::size_t listings() const;
  /// Whether it or one of its members is in the subtree.
  [[nodiscard]] bool reaches(const CategoryPath& subtree) const;
};

/// A project folder's one state: its taxonomy, its answers, each category's latest listings and the options.
/// Every command reads the state through this class, and all else in the folder is derived from it. One
/// thread at a time may use it.
class Project {
 public:
  /// Whether a command has made this folder a project.
  static bool is_one(const std::filesystem::path& folder);
  /// Returns the folder. Throws InputError unless it is a project.
  static std::filesystem::path existing(const std::filesystem::path& folder);

  /// Makes the folder if need be, and upgrades one that an earlier version wrote. Throws InputError.
  explicit Project(const std::filesystem::path& folder);

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] AnswerStore& answers() { return answers_; }
  [[nodiscard]] const CategoryCache& cache() const { return cache_; }
  [[nodiscard]] const StateFolder& state_folder() const { return state_folder_; }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const WordNet& wordnet() const { return wordnet_; }
  [[nodiscard]] Vocabulary& vocabulary() { return decider_.vocabulary(); }

  /// Waits for any other process that is changing the folder, and then reads the state anew.
  [[nodiscard]] std::unique_ptr<FolderLock> lock(const RunOptions& run);
  /// Saves it. The project must be locked.
  void set_state(State state);

  /// The team's taxonomy, with the known values from the listings' own columns.
  [[nodiscard]] const Taxonomy& taxonomy();
  /// The types that answers given in a category can name. For a pool, they include those of every member that
  /// it has had.
  [[nodiscard]] std::vector<AttributeType> types_of(const std::string& category);
  /// The types that a category is searched with.
  [[nodiscard]] std::vector<AttributeType> types_of(const SearchedCategory& category);

  [[nodiscard]] const std::map<CategoryPath, SearchedCategory>& searched() const { return searched_; }
  /// The category itself, or the pool that it is in. Null if it is not searched.
  [[nodiscard]] const SearchedCategory* home_of(const CategoryPath& category) const;
  /// The names of those that reach into a subtree. Throws InputError, with the nearest names, if there are
  /// none.
  [[nodiscard]] std::vector<std::string> searched_in(const std::string& subtree) const;
  [[nodiscard]] std::vector<Pool> pools() const;

  /// The answers that stand and hold in a category, oldest first.
  [[nodiscard]] std::vector<Answer> answers_in(const std::string& category) const;
  /// Changes whenever what they say may have.
  [[nodiscard]] std::string answers_stamp(const std::string& category) const;

  /// The taxonomy's `types` for a category, with the answers that hold there now and any `pending` ones.
  [[nodiscard]] Decided decide(const std::string& category, std::vector<AttributeType> types,
                               std::span<const Answer> pending = {});

 private:
  void take_state(State state);
  [[nodiscard]] std::span<const std::string> members_of(const std::string& category) const;

  std::filesystem::path folder_;
  AnswerStore answers_;
  CategoryCache cache_;
  StateFolder state_folder_;
  State state_;
  std::map<CategoryPath, SearchedCategory> searched_;
  std::map<CategoryPath, CategoryPath> pool_of_;  ///< By member.
  WordNet wordnet_;
  std::optional<Taxonomy> taxonomy_;
  std::optional<std::map<CategoryPath, std::vector<std::string>>> former_members_;
  Decider decider_{[this](const std::string& category) { return types_of(category); }, wordnet_};
};

}  // namespace facetry
