#pragma once

#include <span>

#include "offers/offer.h"

namespace facetry {

using TermId = int;

struct OfferTerm {
  std::string text;
  int offers = 0;        ///< The number of offers that have the term.
  float weight = 0;      ///< How much the term says of which product an offer is.
  bool is_code = false;  ///< Whether the term looks like a model number.
  bool is_name = false;  ///< Whether the term is often part of a product line or a model.
  bool is_brand = false;
};

/// A category's offers as sets of terms.
struct TermSets {
  std::vector<OfferTerm> terms;
  std::vector<std::vector<TermId>> of_offer;  ///< The sorted terms of each offer.
  std::vector<TermId> brands;                 ///< The brand of each offer, or -1.
  std::vector<TermId> lines;                  ///< The first word of each offer's product name, or -1.
};

/// Finds each offer's terms. `MWH 30243 B` becomes one term where another offer has `MWH30243B`. A term's
/// weight comes from its rarity and from the built-in types that it is mostly part of.
TermSets terms_of(std::span<const Offer> offers);

/// Scales each term's weight by how often the other offers in the same group repeat it.
void reweigh(TermSets& sets, std::span<const int> groups);

}  // namespace facetry
