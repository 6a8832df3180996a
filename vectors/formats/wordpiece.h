#pragma once

#include "vectors/pretrained.h"

namespace facetry {

inline constexpr std::string_view kWeightsFile = "model.safetensors";
inline constexpr std::string_view kPiecesFile = "vocab.txt";

/// Opens the input embeddings of a BERT-style model as a static table: a word is the sum of its pieces.
/// Throws InputError.
std::unique_ptr<const PretrainedVectors> load_wordpiece(const std::filesystem::path& folder);

}  // namespace facetry
