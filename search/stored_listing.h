#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

namespace SQLite {  // NOLINT(readability-identifier-naming)
class Statement;
}

namespace facetry::search {

struct StoredMention {
  std::string type;
  std::string value;
  double confidence = 0;
};

/// As the index has it.
struct StoredListing {
  std::string id;
  std::string category;
  std::string title;
  std::optional<double> price;
  std::string seller;
  std::vector<StoredMention> mentions;

  /// The value of its surest mention of a type. Empty if it has none.
  [[nodiscard]] std::string value_of(std::string_view type) const;
};

inline constexpr std::string_view kSelectListings =
    "SELECT id, category, title, price, seller, mentions FROM listings";

/// From a row of kSelectListings.
StoredListing listing_in(const SQLite::Statement& row, float min_confidence);

/// With its product category, brand and model as fields of their own.
nlohmann::ordered_json json_of(const StoredListing& listing);

}  // namespace facetry::search
