#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "facetry/tagging.h"

namespace SQLite {  // NOLINT(readability-identifier-naming)
class Statement;
}

namespace facetry {

inline constexpr std::string_view kSelectListings =
    "SELECT id, category, title, price, seller, mentions FROM listings";

/// Reads a listing from a row of kSelectListings.
StoredListing listing_in(const SQLite::Statement& row, float min_confidence);

/// Returns a listing as JSON, with its product category, brand and model as fields of their own.
nlohmann::ordered_json json_of(const StoredListing& listing);

}  // namespace facetry
