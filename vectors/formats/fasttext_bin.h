#pragma once

#include "vectors/pretrained.h"

namespace facetry {

/// Opens a model in fastText's binary format, whose character n-grams give unlisted words a vector too. Only
/// the word list is loaded: the vectors stay in the file. Throws InputError.
std::unique_ptr<const PretrainedVectors> load_fasttext_bin(const std::filesystem::path& path);

}  // namespace facetry
