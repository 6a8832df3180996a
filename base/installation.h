#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace facetry {

/// Returns the folder that holds facetry's `lib` and `share`, going by the location of this library's own
/// file.
const std::filesystem::path& installation();

inline std::filesystem::path shipped_file(std::string_view name) {
  return installation() / "share/facetry" / name;
}

/// Returns a digest that differs between any two builds of the library, so that no build reuses another's
/// cache.
const std::string& program_digest();

}  // namespace facetry
