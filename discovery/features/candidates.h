#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "catalog/category.h"
#include "keywords/phrases/corpus.h"
#include "keywords/phrases/spans.h"

namespace facetry {

/// A known value, or a known synonym of one, as a span.
struct Seed {
  int span = 0;
  int type = 0;   ///< An index into the category's types.
  int value = 0;  ///< An index into that type's values.
};

/// A category's phrases: its known values, the words of its name, and whatever might be a value.
struct Candidates {
  Corpus corpus;
  std::vector<Span> spans;
  std::vector<Seed> seeds;   ///< By type, commonest first.
  std::vector<int> dummies;  ///< The spans of the words in the category's last level.
  std::vector<WordId> name;  ///< The words of the category's last level.
  std::vector<std::vector<WordId>> type_names;
  std::vector<std::string> written_type_names = {};

  [[nodiscard]] int size() const { return static_cast<int>(spans.size()); }
  [[nodiscard]] int types() const { return static_cast<int>(type_names.size()); }
  /// Tells for each span whether it is a seed.
  [[nodiscard]] std::vector<bool> known() const;
  /// Maps each phrase's key to its span.
  [[nodiscard]] std::map<std::string, int> by_key() const;
  /// The spans of each type's seeds.
  [[nodiscard]] std::vector<std::vector<int>> values_by_type() const;
};

/// Finds the spans of up to `max_words` words, and those of all known values. The category and the WordNet
/// must outlive the result.
Candidates find_candidates(const Category& category, const WordNet& wordnet, int max_words);

/// Keeps only the dummies, each type's commonest seeds, and the first `count` spans of `ranked` that occur
/// and are not known. Returns the index that each kept span had before.
std::vector<int> shortlist(Candidates& candidates, std::span<const int> ranked, int count);

}  // namespace facetry
