#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>

#include "tagging/feature.h"

namespace SQLite {  // NOLINT(readability-identifier-naming)
class Database;
}

// The index is a SQLite file, in segments of up to a few thousand listings of one category. It has posting
// lists of its own, since FTS5 cannot keep a confidence with each word, and columns as arrays, since counting
// rows is too slow.
namespace facetry::search {

inline constexpr std::string_view kIndexFile = "search.db";
inline constexpr int kIndexFormat = 2;

inline constexpr const char* kSchema = R"(
  CREATE TABLE listings (
    number INTEGER PRIMARY KEY,  -- 65536 * segment + place
    id TEXT, category TEXT, title TEXT, price REAL, seller TEXT,
    mentions TEXT  -- for each: type, value and confidence in percent, each ended by U+001F
  );
  CREATE TABLE fields (segment INTEGER, name TEXT, PRIMARY KEY (segment, name)) WITHOUT ROWID;
  CREATE TABLE synonyms (segment INTEGER, term INTEGER, value TEXT, PRIMARY KEY (segment, term)) WITHOUT ROWID;
  CREATE INDEX synonyms_by_term ON synonyms (term);
  CREATE TABLE segments (segment INTEGER PRIMARY KEY, prices BLOB);
  CREATE TABLE facets (segment INTEGER, level INTEGER, choices BLOB, keys BLOB, names TEXT, PRIMARY KEY (segment, level));
  CREATE TABLE postings (segment INTEGER, term INTEGER, postings BLOB, PRIMARY KEY (segment, term)) WITHOUT ROWID;
)";

inline constexpr int kPlacesInASegment = 1 << 16;
inline constexpr char kEndOfText = '\x1F';

/// One occurrence of a term.
struct Posting {
  std::uint16_t place = 0;    ///< Of the listing in its segment.
  std::uint8_t position = 0;  ///< Words that follow each other have positions that do.
  std::uint8_t percent =
      0;  ///< In a field, the confidence. In a title, how much the word says of the product.
};

/// A listing's value in one facet.
struct Choice {
  std::uint16_t code = 0;  ///< In the segment's keys and names. 0 for none.
  std::uint16_t percent = 0;
};

enum Level : int { category, product_category, brand, model };

inline constexpr std::array<std::string_view, 4> kLevelNames{"category", "product_category", "brand",
                                                             "model"};

/// Case, spaces and underscores in its name do not count. The title's own words have an empty one.
tagging::Feature field_key(std::string_view name);

/// The same for a whole value, however it is spaced or punctuated.
tagging::Feature value_key(std::string_view value);

constexpr std::int64_t term_of(tagging::Feature field, tagging::Feature word) {
  return static_cast<std::int64_t>(tagging::feature("term", field, word));
}

/// Throws InputError if the project has none that this version reads.
std::shared_ptr<SQLite::Database> open_index(const std::filesystem::path& project);

[[noreturn]] void reject_index(const std::filesystem::path& project, std::string_view fault = "is damaged");

}  // namespace facetry::search
