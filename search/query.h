#pragma once

#include <optional>
#include <string>
#include <vector>

#include "search/index_format.h"

namespace facetry::search {

/// Words that must follow each other, in a field or anywhere in the title.
struct Condition {
  std::string field;  ///< Empty for the title.
  std::string text;

  bool operator==(const Condition&) const = default;
};

/// All of it must hold.
struct Query {
  std::vector<Condition> conditions;
  std::vector<std::string> subtrees;
  std::optional<double> min_price;
  std::optional<double> max_price;
  float min_confidence = 0;
  /// The key of the one value that is wanted in a facet, but for the category. 0 wants the listings with
  /// none.
  std::array<std::optional<tagging::Feature>, kLevelNames.size()> chosen = {};
};

/// `case brand:spigen application:"iphone 7" category:Phones price:5..20`. Throws InputError.
Query parse_query(std::string_view text);

}  // namespace facetry::search
