#pragma once

#include <optional>
#include <string>
#include <vector>

#include "audience/audience_rules.h"
#include "offers/specifics.h"

namespace facetry {

/// A word of a title, or a number with its unit.
struct OfferWord {
  std::string text;     ///< A key that all spellings of the word share.
  int type = kOutside;  ///< The label of the built-in type that the word is part of.
  bool has_unit = false;
  bool is_joined = false;  ///< Whether only a space or a hyphen stands before the word.
};

/// What grouping needs of a listing.
struct Offer {
  std::vector<OfferWord> words;
  Specifics specifics;
  std::string brand;  ///< The first word of the brand.
  std::string kind;   ///< The product category.
  bool is_accessory = false;
  std::optional<Audience> audience;
  Feature seller = 0;  ///< The hash of the seller, or 0 if the seller is not known.
  std::optional<double> price;
};

Offer offer_of(const Listing& listing, const Tagged& tagged, const WordFeatureCache& word_cache,
               const AudienceRules& rules);

}  // namespace facetry
