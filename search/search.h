#pragma once

#include <filesystem>
#include <map>

#include "search/query.h"
#include "search/stored_listing.h"

namespace facetry::search {

struct Totals {
  std::size_t listings = 0;
  std::size_t priced = 0;
  double price_sum = 0;

  [[nodiscard]] std::optional<double> mean_price() const {
    return priced > 0 ? std::optional(price_sum / static_cast<double>(priced)) : std::nullopt;
  }

  Totals& operator+=(const Totals& other);
};

struct FacetValue {
  tagging::Feature key = 0;  ///< 0 for the listings that have none.
  std::string name;
  Totals totals;
};

struct SearchOptions {
  std::size_t hits = 20;
  std::vector<Level> facets = {};
  std::size_t facet_values = 20;  ///< But every category is given.
};

struct Results {
  Totals totals;
  std::vector<StoredListing> hits;                  ///< The best first.
  std::map<Level, std::vector<FacetValue>> facets;  ///< The commonest first.
  std::map<double, std::size_t> price_bands;        ///< Listings, by the lowest price of their band.
};

/// Throws InputError.
Results search(const std::filesystem::path& project, const Query& query, const SearchOptions& options);

nlohmann::ordered_json json_of(const Results& results);

}  // namespace facetry::search
