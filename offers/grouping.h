#pragma once

#include <span>
#include <string>

#include "offers/offer.h"

namespace facetry {

struct GroupingOptions {
  float min_similarity = kMinSimilarity;  ///< The offers of a group are on average more alike than this.
};

struct Grouping {
  std::vector<int> groups;  ///< For each offer, the number of its group's first offer.
  /// For each offer, its product line, or an empty text if its group is a family by itself.
  std::vector<std::string> families;
};

/// Groups one category's offers, in time that is about linear in their number.
Grouping cluster_offers(std::span<const Offer> offers, const GroupingOptions& options);

}  // namespace facetry
