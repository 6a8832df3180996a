#pragma once

#include "vectors/pretrained.h"

namespace facetry {

/// Opens a model in fastText's text format. A word's numbers are parsed only when it is looked up, so both
/// loading and looking up can throw InputError.
std::unique_ptr<const PretrainedVectors> load_fasttext_vec(const std::filesystem::path& path);

}  // namespace facetry
