#pragma once

#include <filesystem>
#include <map>

#include "search/query.h"
#include "search/stored_listing.h"

namespace facetry {

struct IndexSearchOptions {
  std::size_t hits = 20;
  std::vector<Facet> facets = {};
  std::size_t facet_values = 20;  ///< The most values of a facet to return. The category facet has no limit.
};

/// Searches a project's index as it is on disk. Throws InputError.
SearchResult search_index(const std::filesystem::path& project, const SearchQuery& query,
                          const IndexSearchOptions& options);

nlohmann::ordered_json json_of(const SearchResult& result);

}  // namespace facetry
