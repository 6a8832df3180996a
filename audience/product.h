#pragma once

#include "audience/audience_rules.h"

namespace facetry {

/// What a listing says of whom it is for.
struct Product {
  std::optional<Audience> ruled;
  std::string match;  ///< The words that matched a rule.
  /// The features of the title without those words. The first feature is the product's category.
  std::vector<Feature> features;
};

/// Returns what a category's name says of all its products. The lowest level that names an audience decides.
Product product_of_category(std::string_view category, WordFeatureCache& word_cache,
                            const AudienceRules& rules);

/// Describes a listing. An audience that its title names overrides that of its category.
Product product_of(const Product& category, const Tagged& tagged, const WordFeatureCache& word_cache,
                   const AudienceRules& rules);

struct AudienceEstimate {
  Audience audience = Audience::neutral;
  float confidence = 0;
  std::string evidence;
};

}  // namespace facetry
