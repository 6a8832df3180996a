#pragma once

#include <span>

#include "graph/keyword_graph.h"
#include "keywords/spans.h"

namespace facetry {

struct CooccurrenceOptions {
  int window = 3;     ///< Two spans are near when fewer than this many tokens lie between them.
  int min_count = 2;  ///< How often they must be near.
  int degree = 20;    ///< The edges that each span chooses.
};

/// Joins spans that occur near each other without overlapping. The weight is how often they do, over the
/// geometric mean of how often each occurs.
KeywordGraph cooccurrence_graph(const Corpus& corpus, std::span<const Span> spans,
                                const MentionIndex& mentions, const CooccurrenceOptions& options);

/// Each is [spans, spans]. Row i gives, for each other span, the share of i's occurrences of which it holds.
struct Encounters {
  SparseMatrix overlapping;  ///< The other takes some of the same tokens. The diagonal is 1.
  SparseMatrix together;     ///< The other is elsewhere in the same listing.
};

Encounters find_encounters(std::span<const Span> spans, const MentionIndex& mentions);

}  // namespace facetry
