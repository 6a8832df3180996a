#pragma once

#include <optional>
#include <string>
#include <vector>

#include "offers/audience_rules.h"
#include "offers/specifics.h"

namespace facetry::offers {

/// A word of a title, or a number with its unit.
struct OfferWord {
  std::string text;              ///< The same for all its spellings.
  int type = tagging::kOutside;  ///< The built-in one that it is part of.
  bool has_unit = false;
  bool is_joined = false;  ///< Nothing but a space or a hyphen stands before it.
};

/// What grouping needs of a listing.
struct Offer {
  std::vector<OfferWord> words;
  Specifics specifics;
  std::string brand;  ///< Its first word.
  std::string kind;   ///< Its product category.
  bool is_accessory = false;
  std::optional<Audience> audience;
  tagging::Feature seller = 0;  ///< 0 if it is not known.
  std::optional<double> price;
};

Offer offer_of(const Listing& listing, const tagging::Tagged& tagged, const tagging::WordBook& book,
               const AudienceRules& rules);

}  // namespace facetry::offers
