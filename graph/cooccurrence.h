#pragma once

#include <span>

#include "graph/keyword_graph.h"
#include "keywords/phrases/spans.h"

namespace facetry {

struct CooccurrenceOptions {
  int window = 3;     ///< Two spans are near when fewer than this many tokens lie between them.
  int min_count = 2;  ///< How often two spans must be near to be joined.
  int degree = 20;    ///< How many edges each span chooses.
};

/// Joins spans that occur near each other without overlapping. The weight is how often they do, over the
/// geometric mean of how often each occurs.
KeywordGraph cooccurrence_graph(const Corpus& corpus, std::span<const Span> spans,
                                const MentionIndex& mentions, const CooccurrenceOptions& options);

/// How spans meet in the listings. Each matrix is [spans, spans], and cell (i, j) is the share of span i's
/// occurrences that meet span j in that way.
struct Encounters {
  SparseMatrix overlapping;  ///< The spans share tokens. The diagonal is 1.
  SparseMatrix together;     ///< Span j is elsewhere in the same listing.
};

Encounters find_encounters(std::span<const Span> spans, const MentionIndex& mentions);

}  // namespace facetry
