#pragma once

#include <span>
#include <string>
#include <string_view>

#include "catalog/category_state.h"
#include "catalog/taxonomy.h"

// What the cache holds, as MessagePack in a Zstandard frame with a checksum.
namespace facetry {

/// Increase this version with any change to the encodings. The taxonomy is part of a project's state, so a
/// change to its encoding needs a migration.
inline constexpr int kCacheFormat = 5;

std::string encode(const CategoryState& state);
std::string encode(const Taxonomy& taxonomy);
/// The weight of a link takes one byte, which keeps it to within 0.002.
std::string encode(const Glossary& glossary);

/// The `decode` functions throw std::exception if the bytes are damaged.
void decode(std::string_view bytes, CategoryState& state);
void decode(std::string_view bytes, Taxonomy& taxonomy);
void decode(std::string_view bytes, Glossary& glossary);

}  // namespace facetry
