#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "keywords/wordnet.h"
#include "labelling/decide.h"
#include "store/answer_store.h"
#include "store/category_cache.h"

namespace facetry {

/// The categories in a subtree that `discover` has searched. Throws InputError, with the nearest names, if
/// there are none.
std::vector<std::string> searched_categories(const std::filesystem::path& folder,
                                             const std::string& subtree = {});

/// A project folder, open for one thread.
class Project {
 public:
  /// Throws InputError unless the folder has answers or a cache.
  static std::filesystem::path existing(const std::filesystem::path& folder);

  /// Makes the folder if need be. Throws InputError.
  explicit Project(const std::filesystem::path& folder);

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] AnswerStore& answers() { return answers_; }
  [[nodiscard]] CategoryCache& cache() { return cache_; }
  [[nodiscard]] const WordNet& wordnet() const { return wordnet_; }
  [[nodiscard]] Vocabulary& vocabulary() { return decider_.vocabulary(); }

  /// That of the last run.
  [[nodiscard]] const Taxonomy& taxonomy();
  void set_taxonomy(Taxonomy taxonomy);

  /// The taxonomy's `types` for a category, with the answers that hold there now and any `pending` ones.
  [[nodiscard]] Decided decide(const std::string& category, std::vector<AttributeType> types,
                               std::span<const Answer> pending = {});

 private:
  std::filesystem::path folder_;
  AnswerStore answers_;
  CategoryCache cache_;
  WordNet wordnet_;
  std::optional<Taxonomy> taxonomy_;
  Decider decider_{[this]() -> const Taxonomy& { return taxonomy(); }, wordnet_};
};

}  // namespace facetry
