#pragma once

#include <cstdint>
#include <string_view>

namespace facetry {

inline constexpr std::uint64_t kEmptyHash = 14695981039346656037U;

/// Takes one step of the 64-bit FNV-1a hash.
constexpr std::uint64_t hash_with(std::uint64_t hash, char next) {
  return (hash ^ static_cast<unsigned char>(next)) * 1099511628211U;
}

/// Returns the FNV-1a hash of a text. Saved models hold these hashes, so the function must not change.
constexpr std::uint64_t hash_of(std::string_view text) {
  std::uint64_t hash = kEmptyHash;
  for (const char c : text) hash = hash_with(hash, c);
  return hash;
}

}  // namespace facetry
