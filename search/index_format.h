#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>

#include "base/enums.h"
#include "facetry/tagging.h"
#include "tagging/crf/feature.h"

namespace SQLite {  // NOLINT(readability-identifier-naming)
class Database;
}

// The index is a SQLite file, in segments of up to a few thousand listings of one category. It has posting
// lists of its own, since FTS5 cannot keep a confidence with each word, and columns as arrays, since counting
// rows is too slow.
namespace facetry {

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

constexpr std::string_view facet_name(Facet facet) { return kFacetNames[index_of(facet)]; }

/// One occurrence of a term.
struct Posting {
  std::uint16_t place = 0;    ///< The number of the listing in its segment.
  std::uint8_t position = 0;  ///< Consecutive words have consecutive positions.
  /// In a field, this is the confidence. In a title, it is how much the word says of the product.
  std::uint8_t percent = 0;
};

/// A listing's value in one facet.
struct FacetChoice {
  std::uint16_t code = 0;  ///< An index into the segment's keys and names, or 0 for no value.
  std::uint16_t percent = 0;
};

/// Hashes a field's name, ignoring case, spaces and underscores. The empty name stands for the title.
Feature field_key(std::string_view name);

/// Hashes a whole value, ignoring case, accents, spaces and hyphens.
Feature value_key(std::string_view value);

constexpr std::int64_t term_of(Feature field, Feature word) {
  return static_cast<std::int64_t>(feature("term", field, word));
}

/// Opens a project's index. Throws InputError if the project has none that this version reads.
std::shared_ptr<SQLite::Database> open_index(const std::filesystem::path& project);

[[noreturn]] void reject_index(const std::filesystem::path& project, std::string_view fault = "is damaged");

}  // namespace facetry
