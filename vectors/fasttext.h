#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/matrix.h"

namespace facetry {

struct FastTextOptions {
  int dimensions = 50;
  /// The furthest that a context word can be from its centre word.
  int window = 5;
  int epochs = 5;
  /// How many words are drawn as negative samples for each context word.
  int negatives = 5;
  /// The initial rate, which falls linearly to zero.
  float learning_rate = 0.1F;
  /// Words with more than about this share of the tokens are skipped at times.
  float subsampling = 1e-3F;
  /// The lengths of the character n-grams. A `max_ngram` of 0 turns them off.
  int min_ngram = 3;
  int max_ngram = 6;
  /// Caps the tokens read over all epochs, and so the time. Sentences are read in random order.
  std::int64_t max_tokens = 500'000;
  std::uint64_t seed = 0;
};

/// Skip-gram vectors with character n-grams (Bojanowski et al. 2017, "Enriching Word Vectors with Subword
/// Information"). Sentences hold indices into `words`. Returns [words, dimensions]; a word that is in no
/// sentence still gets the vector of its n-grams.
Matrix train_fasttext(std::span<const std::string> words, std::span<const std::vector<int>> sentences,
                      const FastTextOptions& options);

}  // namespace facetry
