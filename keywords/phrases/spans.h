#pragma once

#include <span>
#include <vector>

#include "keywords/phrases/corpus.h"

namespace facetry {

/// A phrase that might be a value, with all its spellings.
struct Span {
  std::vector<WordId> words;            ///< The words of a typical spelling.
  std::vector<Occurrence> occurrences;  ///< In the order of the corpus.
  int document_frequency = 0;

  /// Returns at most `limit` occurrences, evenly spread.
  [[nodiscard]] std::vector<Occurrence> sample(int limit) const;
};

struct SpanOptions {
  int max_words = 5;
  int min_documents = 3;
};

struct SpanSet {
  std::vector<Span> spans;
  std::vector<int> required;  ///< The span of each required phrase. These spans come first.
};

/// Finds every frequent run of words that crosses no separator, holds nothing blocked, and neither starts nor
/// ends with a connector. The `required` phrases become spans whatever they hold, even if they occur nowhere.
SpanSet find_spans(const Corpus& corpus, std::span<const std::vector<WordId>> required,
                   const SpanOptions& options);

struct SpanMention : Occurrence {
  int span = 0;
};

/// An index of the spans that occur at each place in the corpus.
class MentionIndex {
 public:
  MentionIndex(const Corpus& corpus, std::span<const Span> spans);

  /// Returns the mentions that start in the tokens [from, to), in order.
  [[nodiscard]] std::span<const SpanMention> starting_in(int from, int to) const {
    return std::span(mentions_).subspan(first_[from], first_[to] - first_[from]);
  }

  /// Returns the mentions in the same document that start within `reach` tokens of an occurrence, including
  /// its own.
  [[nodiscard]] std::span<const SpanMention> around(Occurrence where, int reach) const;

 private:
  std::vector<SpanMention> mentions_;
  std::vector<int> first_;             ///< By token: the first mention that starts there or later.
  std::vector<Occurrence> documents_;  ///< By token: all the tokens of its document.
};

constexpr bool overlap(Occurrence a, Occurrence b) { return a.start < b.end && b.start < a.end; }

}  // namespace facetry
