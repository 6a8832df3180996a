#pragma once

#include <vector>

#include "catalog/category.h"
#include "discovery/features/candidates.h"

namespace facetry {

/// A known value with one word changed, as some seller wrote it.
struct NearSpelling {
  Seed known;
  int span = 0;
};

/// Where the listings hold the known values, exactly or nearly. Unlike the shortlist of nodes, this includes
/// even the rarest spellings.
struct KnownSpellings {
  std::vector<Span> spans;
  std::vector<Seed> listed;  ///< Every value and synonym, in the taxonomy's order.
  std::vector<NearSpelling> near;
};

/// The corpus must be that of the category's candidates. The time is linear in the number of values.
KnownSpellings find_known_spellings(const Category& category, const Corpus& corpus);

/// Returns the value's text and its synonyms.
std::vector<std::string> listed_spellings(const KnownValue& value);

}  // namespace facetry
