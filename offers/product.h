#pragma once

#include "offers/audience_rules.h"

namespace facetry::offers {

/// What a listing says of whom it is for.
struct Product {
  std::optional<Audience> ruled;
  std::string ruling;                      ///< The words that ruled so.
  std::vector<tagging::Feature> features;  ///< Without those words. The first is its category.
};

/// What a category's name says of all that is in it. Its lowest level that says anything holds.
Product product_of_category(std::string_view category, tagging::WordBook& book, const AudienceRules& rules);

/// A title's own words go before its category's.
Product product_of(const Product& category, const tagging::Tagged& tagged, const tagging::WordBook& book,
                   const AudienceRules& rules);

struct Verdict {
  Audience audience = neutral;
  float confidence = 0;
  std::string evidence;
};

}  // namespace facetry::offers
