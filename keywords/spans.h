#pragma once

#include <span>
#include <vector>

#include "keywords/corpus.h"

namespace facetry {

/// A phrase that might be a value, with all its spellings.
struct Span {
  std::vector<WordId> words;            ///< Of a typical spelling.
  std::vector<Occurrence> occurrences;  ///< In the order of the corpus.
  int voices = 0;

  /// At most `limit` occurrences, evenly spread.
  [[nodiscard]] std::vector<Occurrence> sample(int limit) const;
};

struct SpanOptions {
  int max_words = 5;
  int min_voices = 3;
};

struct SpanSet {
  std::vector<Span> spans;
  std::vector<int> required;  ///< The span of each required phrase. These spans come first.
};

/// Every run of words that crosses no separator, holds nothing blocked, and neither starts nor ends with a
/// connector. The `required` phrases become spans whatever they hold, even if they occur nowhere.
SpanSet find_spans(const Corpus& corpus, std::span<const std::vector<WordId>> required,
                   const SpanOptions& options);

struct Mention : Occurrence {
  int span = 0;
};

/// Which spans occur where.
class MentionIndex {
 public:
  MentionIndex(const Corpus& corpus, std::span<const Span> spans);

  /// Those that start in the tokens [from, to), in order.
  [[nodiscard]] std::span<const Mention> starting_in(int from, int to) const {
    return std::span(mentions_).subspan(first_[from], first_[to] - first_[from]);
  }

  /// Those of the same voice that start within `reach` tokens of an occurrence, itself included.
  [[nodiscard]] std::span<const Mention> around(Occurrence where, int reach) const;

 private:
  std::vector<Mention> mentions_;
  std::vector<int> first_;          ///< By token: the first mention that starts there or later.
  std::vector<Occurrence> voices_;  ///< By token: all the tokens of its voice.
};

constexpr bool overlap(Occurrence a, Occurrence b) { return a.start < b.end && b.start < a.end; }

}  // namespace facetry
