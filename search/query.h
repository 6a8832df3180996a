#pragma once

#include <optional>
#include <string>
#include <vector>

#include "search/index_format.h"

namespace facetry {

/// Words that must follow each other, in a field or anywhere in the title.
struct SearchCondition {
  std::string field;  ///< The field's name, or empty for the title.
  std::string text;

  bool operator==(const SearchCondition&) const = default;
};

/// A listing matches a query if it meets all of the query's parts.
struct SearchQuery {
  std::vector<SearchCondition> conditions;
  std::vector<std::string> subtrees;
  std::optional<double> min_price;
  std::optional<double> max_price;
  float min_confidence = 0;
  /// For each facet other than the category, the key of the one value that is wanted. The key 0 selects the
  /// listings that have no value.
  std::array<std::optional<Feature>, kFacetNames.size()> chosen = {};

  /// Adds bounds to the price. Where the query has a bound already, the tighter one holds.
  void narrow_price(std::optional<double> least, std::optional<double> most);
};

/// Parses a query such as `case brand:spigen application:"iphone 7" category:Phones price:5..20`. Throws
/// InputError.
SearchQuery parse_query(std::string_view text);

}  // namespace facetry
