#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/random.h"
#include "catalog/category.h"

namespace facetry {

using Texts = std::vector<std::string>;

/// One place in a made-up title, and the texts that may fill it.
struct Slot {
  std::string type;  ///< Empty if the texts are no values.
  Texts known;       ///< The texts that the taxonomy has.
  Texts hidden;
};

/// A made-up category whose right answers are known.
struct Plan {
  std::string name;
  std::vector<Slot> slots;
  std::string separator = " ";
};

/// Makes a category whose titles fill most slots, in order. As in real listings, a slot's earlier texts are
/// the commoner.
inline Category plant(const Plan& plan, int listings, std::uint64_t seed = 0) {
  Category category{plan.name, std::vector<Listing>(listings), {}};
  Random random(seed);
  for (const Slot& slot : plan.slots) {
    Texts texts = slot.known;
    texts.insert(texts.end(), slot.hidden.begin(), slot.hidden.end());
    for (Listing& listing : category.listings) {
      if (random.unit() < 0.25F) continue;
      if (!listing.title.empty()) listing.title += plan.separator;
      listing.title += texts[random.below(random.below(2) == 0 ? texts.size() : (texts.size() + 1) / 2)];
    }
    if (slot.known.empty()) continue;
    AttributeType& type = category.types.emplace_back(slot.type);
    for (const std::string& text : slot.known) type.values.emplace_back(text);
  }
  return category;
}

inline const Slot kBrands{
    "Brand", {"Torvex", "Kyomaru", "Wexel", "Dranco"}, {"Pellico", "Zorbo", "Hamblin", "Quintaro"}};
inline const Slot kScales{"Scale", {"1/10", "1/8", "1/16", "1/24"}, {"1/12", "1/18", "1/32", "1/14"}};
inline const Slot kColours{
    "Colour", {"Red", "Blue", "Black", "Green"}, {"Yellow", "Orange", "Purple", "White"}};
inline const Slot kMaterials{"Material", {}, {"Steel", "Aluminum", "Plastic", "Nylon", "Titanium", "Brass"}};
inline const Slot kSellingTalk{"", {}, {"Free Shipping", "L@@K", "Best Offer", "Must See"}};

inline Plan kart_plan() {
  return {"Toys//Karts", {kBrands, kScales, kMaterials, {"", {}, {"Kart"}}, kColours, kSellingTalk}};
}

}  // namespace facetry
