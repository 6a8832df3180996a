#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/hash.h"

namespace facetry {

/// The hash of a name and its arguments. Saved models hold these, so the hashes must not change.
using Feature = std::uint64_t;

struct FeatureName {
  consteval FeatureName(const char* name) : hash(hash_of(name)) {}
  Feature hash;
};

/// Hashes a feature's name with its arguments, which are integers, enumerators or other features.
constexpr Feature feature(FeatureName name, auto... arguments) {
  Feature hash = name.hash;
  ((hash = (hash ^ static_cast<Feature>(arguments)) * 0x9E3779B97F4A7C15U, hash ^= hash >> 29), ...);
  return hash;
}

/// A feature that holds at one token.
struct TokenFeature {
  int token = 0;
  Feature feature = 0;
};

using TokenFeatures = std::vector<TokenFeature>;

}  // namespace facetry
