#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/folder_lock.h"
#include "keywords/words/wordnet.h"
#include "labelling/decide.h"
#include "project/store/answer_store.h"
#include "project/store/category_cache.h"
#include "project/store/state.h"

namespace facetry {

/// What discovery takes as one category: a category of the listings, or a pool of small ones.
struct DiscoveryCategory {
  std::string name;
  /// The stored listings of the category itself, if any, and of its members.
  std::vector<StoredCategory> parts = {};
  std::vector<std::string> members = {};  ///< The pooled categories, if this is a pool.

  [[nodiscard]] std::size_t listings() const;
  /// Whether the category or one of its members is in the subtree.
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
  /// Saves the state. The project must be locked.
  void set_state(State state);

  /// The user's taxonomy, with the known values from the listings' own columns.
  [[nodiscard]] const Taxonomy& taxonomy();
  /// The types that answers given in a category can name. For a pool, they include those of every member that
  /// it has had.
  [[nodiscard]] std::vector<AttributeType> types_of(const std::string& category);
  /// The types that a category is searched with.
  [[nodiscard]] std::vector<AttributeType> types_of(const DiscoveryCategory& category);

  [[nodiscard]] const std::map<CategoryPath, DiscoveryCategory>& discovery_categories() const {
    return searched_;
  }
  /// Returns the searched category that holds a category's listings: itself or its pool. Returns null if it
  /// is not searched.
  [[nodiscard]] const DiscoveryCategory* home_of(const CategoryPath& category) const;
  /// Returns the names of the searched categories that overlap a subtree. Throws InputError, with the nearest
  /// names, if there are none.
  [[nodiscard]] std::vector<std::string> searched_in(const std::string& subtree) const;
  [[nodiscard]] std::vector<Pool> pools() const;
  /// Every category that is or has been in each pool.
  [[nodiscard]] const std::map<CategoryPath, Pool>& past_pools();

  /// The answers that apply to a category and are not undone, oldest first.
  [[nodiscard]] std::vector<Answer> answers_in(const std::string& category) const;
  /// Returns a stamp that changes whenever the category's answers may have changed.
  [[nodiscard]] std::string answers_stamp(const std::string& category) const;

  /// Applies a category's stored answers, and any `pending` ones, to the taxonomy's `types`.
  [[nodiscard]] Decided decide(const std::string& category, std::vector<AttributeType> types,
                               std::span<const Answer> pending = {});

 private:
  void take_state(State state);
  void note_pools();
  [[nodiscard]] std::span<const std::string> members_of(const std::string& category) const;

  std::filesystem::path folder_;
  AnswerStore answers_;
  CategoryCache cache_;
  StateFolder state_folder_;
  State state_;
  std::map<CategoryPath, DiscoveryCategory> searched_;
  std::map<CategoryPath, CategoryPath> pool_of_;  ///< Each member's pool.
  WordNet wordnet_;
  std::optional<Taxonomy> taxonomy_;
  std::optional<std::map<CategoryPath, Pool>> past_pools_;
  Decider decider_{[this](const std::string& category) { return types_of(category); }, wordnet_};
};

}  // namespace facetry
