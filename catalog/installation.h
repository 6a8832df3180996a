#pragma once

#include <filesystem>
#include <string_view>

namespace facetry {

/// The folder that holds facetry's `lib` and `share`. It is the one above the program's `bin`, unless a
/// program that lives elsewhere sets it before any thread starts. The CMake package does that.
std::filesystem::path& installation();

inline std::filesystem::path shipped_file(std::string_view name) {
  return installation() / "share/facetry" / name;
}

}  // namespace facetry
