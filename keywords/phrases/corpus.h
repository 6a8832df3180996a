#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "catalog/category.h"
#include "keywords/words/tokens.h"
#include "keywords/words/vocabulary.h"

namespace facetry {

/// A title, or a sentence of a description. The corpus holds it once, however often it is repeated.
struct Passage {
  std::string_view field;  ///< The title or description, to which its tokens' offsets refer.
  bool is_title = false;
  int start = 0;  ///< Its tokens are [start, end).
  int end = 0;
  int document = 0;           ///< The distinct text: one number for all the passages that a listing adds.
  std::vector<int> listings;  ///< All the listings that hold the passage.
};

struct CorpusToken : Token {
  WordId word = 0;
  int passage = 0;
  bool blocked = false;  ///< Set for selling talk and prices, which no value may contain.
};

/// A run of the corpus's tokens, [start, end).
struct Occurrence {
  int start = 0;
  int end = 0;
};

/// A category's text as one run of tokens. The listings must outlive it; their order makes no difference.
struct Corpus {
  Vocabulary vocabulary;
  /// There is one token more than `size()`. The last closes the final passage, so that every token has a
  /// next.
  std::vector<CorpusToken> tokens;
  std::vector<Passage> passages;
  int listings = 0;
  int distinct_texts = 0;

  [[nodiscard]] int size() const { return static_cast<int>(tokens.size()) - 1; }
  [[nodiscard]] const Word& word_at(int token) const { return vocabulary[tokens[token].word]; }
  [[nodiscard]] const Passage& passage_at(int token) const { return passages[tokens[token].passage]; }
  [[nodiscard]] int document_at(int token) const { return passage_at(token).document; }

  /// Returns an occurrence as the seller wrote it.
  [[nodiscard]] std::string_view text(Occurrence where) const;
  /// Returns the words of each passage.
  [[nodiscard]] std::vector<std::vector<WordId>> sentences() const;
};

/// The category's `types` help to tell selling talk from values.
Corpus build_corpus(std::span<const Listing> listings, const WordNet& wordnet,
                    std::span<const AttributeType> types = {});

}  // namespace facetry
