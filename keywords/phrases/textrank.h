#pragma once

#include <vector>

#include "keywords/phrases/corpus.h"

namespace facetry {

struct TextRankOptions {
  int window = 3;  ///< Words that fit in a run of this many are joined.
  int iterations = 20;
  float damping = 0.85F;
};

/// Runs PageRank on the graph of content words that occur near each other (Mihalcea & Tarau 2004,
/// "TextRank"). Returns a rank for each word of the vocabulary. A typical word has rank 1.
std::vector<float> text_rank(const Corpus& corpus, const TextRankOptions& options);

}  // namespace facetry
