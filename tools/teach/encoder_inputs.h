#pragma once

#include <filesystem>

namespace facetry {

/// Reads a list of texts from the folder's `texts.json`, and writes the span encoder's inputs for them beside
/// it, as `inputs.json` and `vectors.f32`. tools/encoder/examples.py reads those.
void write_encoder_inputs(const std::filesystem::path& folder);

}  // namespace facetry
