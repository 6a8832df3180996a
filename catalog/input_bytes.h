#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace facetry {

/// The bytes of a file, or of standard input for `-`. Throws InputError, also past kLargestInput.
std::string read_input(const std::filesystem::path& path);

constexpr bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

/// Throws InputError, naming `path`, if it is damaged or unpacks past kLargestInput.
std::string gunzip(std::string_view bytes, const std::filesystem::path& path);

}  // namespace facetry
