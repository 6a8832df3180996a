#include <fmt/format.h>

#include <cmath>

#include "facetry/tagging.h"
#include "io/table/csv.h"
#include "search/search.h"

namespace facetry {

nlohmann::ordered_json json_of(const SearchResult& result) {
  using Json = nlohmann::ordered_json;
  const auto with_totals = [](Json object, const ListingTotals& totals) {
    object["listings"] = totals.listings;
    object["priced"] = totals.priced;
    object["mean_price"] = totals.priced > 0 ? Json(std::round(100 * *totals.mean_price()) / 100) : Json();
    return object;
  };
  Json json = with_totals(Json::object(), result.totals);
  Json& hits = json["hits"] = Json::array();
  for (const StoredListing& hit : result.hits) hits.push_back(json_of(hit));
  for (const auto& [level, values] : result.facets) {
    Json& facet = json["facets"][std::string(facet_name(level))] = Json::array();
    for (const auto& [key, name, totals] : values)
      facet.push_back(with_totals({{"value", key == 0 ? Json() : Json(name)}}, totals));
  }
  Json& bands = json["price_bands"] = Json::array();
  for (const auto& [lowest, listings] : result.price_bands)
    bands.push_back({{"from", lowest}, {"listings", listings}});
  return json;
}

std::string price_text(std::optional<double> price) {
  if (!price) return "";
  const bool is_in_cents = std::round(100 * *price) / 100 == *price;
  return is_in_cents ? fmt::format("{:.2f}", *price) : fmt::format("{:.15g}", *price);
}

std::string search_json(const SearchResult& result) {
  return json_of(result).dump(2, ' ', false, nlohmann::json::error_handler_t::replace);
}

TableInput::Rows search_table(const SearchResult& result) {
  TableInput::Rows rows{{"id", "category", "product_category", "brand", "model", "price", "title"}};
  for (const StoredListing& hit : result.hits)
    rows.push_back({hit.id, hit.category, hit.value_of("product_category"), hit.value_of("brand"),
                    hit.value_of("model"), price_text(hit.price), hit.title});
  return rows;
}

std::string search_csv(const SearchResult& result) { return csv_file(search_table(result)); }

}  // namespace facetry
