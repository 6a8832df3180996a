#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace facetry::tagging {

/// The hash of a name and its arguments. Saved models hold these, so the hashes must not change.
using Feature = std::uint64_t;

constexpr Feature hash_of(std::string_view text) {  // FNV-1a
  Feature hash = 14695981039346656037U;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 1099511628211U;
  return hash;
}

struct FeatureName {
  consteval FeatureName(const char* name) : hash(hash_of(name)) {}
  Feature hash;
};

/// The arguments are integers, enumerations or other features.
constexpr Feature feature(FeatureName name, auto... arguments) {
  Feature hash = name.hash;
  ((hash = (hash ^ static_cast<Feature>(arguments)) * 0x9E3779B97F4A7C15U, hash ^= hash >> 29), ...);
  return hash;
}

/// A feature that holds at one token.
struct Clue {
  int token = 0;
  Feature feature = 0;
};

using Clues = std::vector<Clue>;

}  // namespace facetry::tagging
