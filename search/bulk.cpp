#include "search/bulk.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include <absl/container/flat_hash_set.h>

#include "search/index_format.h"
#include "search/stored_listing.h"

namespace facetry {

std::string bulk_mapping() {
  return R"({
  "settings": {"analysis": {"normalizer": {"folded": {"type": "custom", "filter": ["lowercase", "asciifolding"]}}}},
  "mappings": {
    "dynamic": "strict",
    "properties": {
      "id": {"type": "keyword"},
      "category": {"type": "keyword"},
      "categories": {"type": "keyword"},
      "title": {"type": "text"},
      "price": {"type": "double"},
      "seller": {"type": "keyword"},
      "product_category": {"type": "keyword", "normalizer": "folded", "ignore_above": 256},
      "brand": {"type": "keyword", "normalizer": "folded", "ignore_above": 256},
      "model": {"type": "keyword", "normalizer": "folded", "ignore_above": 256},
      "mentions": {
        "type": "nested",
        "properties": {
          "attribute_type": {"type": "keyword"},
          "value": {"type": "text", "fields": {"exact": {"type": "keyword", "normalizer": "folded", "ignore_above": 256}}},
          "confidence": {"type": "float"}
        }
      }
    }
  }
}
)";
}

std::size_t write_bulk(const std::filesystem::path& project, const CategoryPath& subtree,
                       AtomicFile& file) try {
  using Json = nlohmann::ordered_json;
  const auto index = open_index(project);
  std::size_t written = 0;
  absl::flat_hash_set<Feature> ids;
  for (SQLite::Statement row(*index, std::string(kSelectListings)); row.executeStep();) {
    const StoredListing listing = listing_in(row, 0);
    if (!subtree.contains(CategoryPath(listing.category))) continue;
    Json document = json_of(listing);
    document["categories"] = lineage_names(listing.category);
    // A repeated id would replace the earlier listing, so the server is left to choose one.
    const Json target = ids.insert(hash_of(listing.id)).second ? Json{{"_id", listing.id}} : Json::object();
    for (const Json& line : {Json{{"index", target}}, document})
      file.append(line.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
    ++written;
  }
  return written;
} catch (const SQLite::Exception&) {
  reject_index(project);
}

}  // namespace facetry
