#pragma once

#include <absl/container/flat_hash_map.h>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/enums.h"
#include "base/hash.h"
#include "keywords/spelling/units.h"
#include "keywords/words/cues.h"
#include "keywords/words/tokens.h"
#include "keywords/words/wordnet.h"

namespace facetry {

using WordId = int;

struct Word {
  std::string text;  ///< The word as `fold` gives it.
  std::string key;   ///< Shared by its spellings: `Stripe`, `stripes`; `grey`, `gray`; `1,000`, `1000`.
  int form = 0;      ///< Shared by the words whose keys differ only in their numbers.
  Function function = Function::content;
  Cue cue = Cue::none;
  bool has_digit = false;
  bool is_number = false;
  std::optional<Unit> unit;     ///< The unit that the word means after a number.
  std::array<int, 4> senses{};  ///< The number of WordNet senses for each part of speech.

  [[nodiscard]] int senses_as(PartOfSpeech part) const { return senses[index_of(part)]; }
  [[nodiscard]] bool in_dictionary() const { return senses != std::array<int, 4>{}; }
};

/// The identity of a phrase, built word by word. Spaces and hyphens do not count, except between
/// digits: `t-shirt` is `tshirt` and `16 oz` is `16oz`, but `1 5` is not `15`.
class PhraseHash {
 public:
  void add(const Word& word);
  [[nodiscard]] std::uint64_t value() const { return hash_; }

 private:
  std::uint64_t hash_ = kEmptyHash;
  bool ends_in_digit_ = false;
};

/// The words of one category. The WordNet must outlive it.
class Vocabulary {
 public:
  /// The languages say which words are stop words and cues. No key depends on them.
  explicit Vocabulary(const WordNet& wordnet, Languages languages = Languages::all())
      : wordnet_(&wordnet), languages_(languages) {}

  /// Returns the word of each token of `text`, adding those that are new. A unit after a number becomes its
  /// symbol.
  std::vector<WordId> add(std::string_view text, std::span<const Token> tokens);
  std::vector<WordId> add(std::string_view text) { return add(text, tokenize(text)); }

  [[nodiscard]] const Word& operator[](WordId id) const { return words_[id]; }
  [[nodiscard]] int size() const { return static_cast<int>(words_.size()); }
  [[nodiscard]] int forms() const { return static_cast<int>(forms_.size()); }
  [[nodiscard]] Languages languages() const { return languages_; }
  [[nodiscard]] std::vector<std::string> texts() const;

  [[nodiscard]] std::uint64_t hash(std::span<const WordId> phrase) const;
  /// Returns a phrase's identity as text. Phrases with equal hashes have equal keys.
  [[nodiscard]] std::string key(std::span<const WordId> phrase) const;
  [[nodiscard]] std::string key_of(std::string_view text) { return key(add(text)); }
  /// Returns a phrase's folded words, with spaces between them.
  [[nodiscard]] std::string text(std::span<const WordId> phrase) const;

 private:
  WordId add_word(std::string_view spelling);

  const WordNet* wordnet_;
  Languages languages_;
  std::vector<Word> words_;
  absl::flat_hash_map<std::string, WordId> by_spelling_;
  absl::flat_hash_map<std::string, WordId> by_text_;
  absl::flat_hash_map<std::string, int> forms_;
};

}  // namespace facetry
