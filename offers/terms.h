#pragma once

#include <span>

#include "offers/offer.h"

namespace facetry::offers {

using TermId = int;

struct OfferTerm {
  std::string text;
  int offers = 0;        ///< That have it.
  float weight = 0;      ///< How much it says of which product an offer is.
  bool is_code = false;  ///< Letters and digits, like a model number.
  bool is_name = false;  ///< Mostly part of a product line or a model.
  bool is_brand = false;
};

/// A category's offers as sets of terms.
struct TermSets {
  std::vector<OfferTerm> terms;
  std::vector<std::vector<TermId>> of_offer;  ///< Sorted.
  std::vector<TermId> brands;                 ///< By offer, or -1.
  std::vector<TermId> lines;                  ///< By offer, the first word of its product's name, or -1.
};

/// `MWH 30243 B` becomes one term where another offer has `MWH30243B`. A term weighs by its rarity, and by
/// the fields that it mostly stands in.
TermSets terms_of(std::span<const Offer> offers);

/// Weighs each term also by how faithfully the offers of one group repeat it.
void reweigh(TermSets& sets, std::span<const int> groups);

}  // namespace facetry::offers
