#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "vectors/pretrained.h"

namespace facetry {

inline constexpr std::string_view kSentencePieceFile = "tokenizer.json";

/// Opens the input embeddings of a model with SentencePiece's unigram pieces. Unlike other vectors, it takes
/// words with their accents. Throws InputError.
std::unique_ptr<const PretrainedVectors> load_sentencepiece(const std::filesystem::path& folder);

}  // namespace facetry
