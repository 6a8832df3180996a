#include "search/stored_listing.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include <sstream>

#include "search/index_format.h"

namespace facetry {

std::string StoredListing::value_of(std::string_view type) const {
  const StoredMention* surest = nullptr;
  for (const StoredMention& mention : mentions) {
    if (mention.type == type && (surest == nullptr || mention.confidence > surest->confidence))
      surest = &mention;
  }
  return surest != nullptr ? surest->value : "";
}

StoredListing listing_in(const SQLite::Statement& row, float min_confidence) {
  const auto text = [&](int column) { return row.getColumn(column).getString(); };
  StoredListing listing{text(0), text(1), text(2), {}, text(4), {}};
  if (!row.isColumnNull(3)) listing.price = row.getColumn(3).getDouble();
  std::istringstream mentions(text(5));
  const auto next = [&](std::string& part) {
    return static_cast<bool>(std::getline(mentions, part, kEndOfText));
  };
  for (std::string type, value, digits; next(type) && next(value) && next(digits);) {
    const long percent = std::strtol(digits.c_str(), nullptr, 10);
    if (percent >= std::lround(100 * min_confidence))
      listing.mentions.push_back({type, value, static_cast<double>(percent) / 100});
  }
  return listing;
}

nlohmann::ordered_json json_of(const StoredListing& listing) {
  using Json = nlohmann::ordered_json;
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json json{{"id", listing.id},
            {"category", listing.category},
            {"title", listing.title},
            {"price", listing.price ? Json(*listing.price) : Json()},
            {"seller", or_null(listing.seller)}};
  for (const Facet level : {Facet::product_category, Facet::brand, Facet::model})
    json[std::string(facet_name(level))] = or_null(listing.value_of(facet_name(level)));
  Json& mentions = json["mentions"] = Json::array();
  for (const auto& [type, value, confidence] : listing.mentions)
    mentions.push_back({{"attribute_type", type}, {"value", value}, {"confidence", confidence}});
  return json;
}

}  // namespace facetry
