#pragma once

#include <span>
#include <string>

#include "offers/offer.h"

namespace facetry::offers {

struct GroupingOptions {
  float likeness = 0.45F;  ///< The offers of a group are on average more alike than this.
};

struct Grouping {
  std::vector<int> groups;            ///< By offer, the number of its group's first offer.
  std::vector<std::string> families;  ///< By offer, its product line. Empty if the group is its own.
};

/// Groups one category's offers, in time that follows their number.
Grouping group_offers(std::span<const Offer> offers, const GroupingOptions& options);

}  // namespace facetry::offers
