#pragma once

#include <filesystem>
#include <string>

namespace facetry {

/// Tells one set of pretrained vectors from another, wherever it lies: the SHA-256 of each file's size and of
/// about a megabyte spread evenly over it. Throws InputError.
std::string fingerprint_vectors(const std::filesystem::path& path);

}  // namespace facetry
