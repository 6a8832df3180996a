#include "search/search.h"
#include "base/option_range.h"
#include "facetry/tagging.h"
#include "project/tags/tag_update.h"

namespace facetry {

SearchResult search(const SearchOptions& options, const RunOptions& run) {
  check_range("min_confidence", options.min_confidence, 0, 1);
  SearchQuery query = parse_query(options.query);
  query.min_confidence = options.min_confidence;
  query.narrow_price(options.min_price, options.max_price);
  IndexSearchOptions wanted{options.limit > 0 ? options.limit : SIZE_MAX};
  if (options.facets) wanted.facets = {Facet::category, Facet::product_category, Facet::brand, Facet::model};
  refresh_tags(options.project, run);
  return search_index(options.project, query, wanted);
}

}  // namespace facetry
