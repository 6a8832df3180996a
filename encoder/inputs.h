#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "keywords/phrases/corpus.h"
#include "vectors/pretrained.h"

// The encoder's inputs are made here alone: its training takes them from `facetry-teach inputs`. Any change
// to them needs the weights to be trained again.
namespace facetry {

inline constexpr int kWordFeatureRows = 8192;
inline constexpr int kTokenFeatureRows = 256;

/// The frozen, pretrained word tables under the encoder.
struct EncoderTables {
  std::shared_ptr<const PretrainedVectors> english;
  std::shared_ptr<const PretrainedVectors> multilingual;
};

struct TokenInput {
  int spelling = 0;               ///< A row of `EncoderInputs::vectors`.
  std::array<int, 5> features{};  ///< Its casing and the punctuation on each side, below kTokenFeatureRows.
};

struct EncoderInputs {
  Matrix vectors;  ///< [spellings, dimensions]: the vectors of both tables, side by side.
  /// For each spelling, its runs of letters, its shape and its WordNet classes, hashed below
  /// kWordFeatureRows.
  std::vector<std::vector<int>> word_features;
  std::vector<std::vector<TokenInput>> passages;
};

/// Describes the tokens of some of a corpus's passages.
EncoderInputs encoder_inputs(const Corpus& corpus, std::span<const int> passages, const EncoderTables& tables,
                             const WordNet& wordnet);

}  // namespace facetry
