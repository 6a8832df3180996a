#include "offers/likeness.h"

#include <algorithm>
#include <map>
#include <set>

namespace facetry::offers {
namespace {

// What only the terser title has counts for more than what the longer one adds.
constexpr float kWeightOfLessLeft = 1.2F;
constexpr float kWeightOfMoreLeft = 0.3F;
constexpr float kOtherAmount = 0.8F;
constexpr float kSameSeller = 0.8F;
constexpr double kUsualPriceRatio = 0.6;

/// Where several shops carry the same titles, it is a comparison of prices, and a shop has one title for a
/// product.
bool sellers_list_once(std::span<const Offer> offers, const TermSets& sets) {
  constexpr int kFewestSharedTitles = 10;
  std::map<std::vector<TermId>, std::set<tagging::Feature>> sellers;
  for (std::size_t i = 0; i < offers.size(); ++i) {
    if (offers[i].seller != 0) sellers[sets.of_offer[i]].insert(offers[i].seller);
  }
  return std::ranges::count_if(sellers, [](const auto& of_title) { return of_title.second.size() > 1; }) >=
         kFewestSharedTitles;
}

/// Whether another amount makes another product, and is not just another way to measure the same.
bool tells_apart(std::string_view unit, bool shares_code) {
  static const std::set<std::string_view> sizes{"ml",    "l",   "oz",   "fl",   "g",  "kg", "lb", "mg",
                                                "count", "pcs", "pack", "inch", "ft", "m",  "mah"};
  return unit == "gb" || (!shares_code && sizes.contains(unit));
}

bool are_for_others(const Offer& a, const Offer& b) {
  return a.audience && b.audience && a.audience != b.audience;
}

}  // namespace

Likeness::Likeness(std::span<const Offer> offers, const TermSets& sets)
    : offers_(offers), sets_(&sets), do_sellers_list_once_(sellers_list_once(offers, sets)) {
  for (const OfferTerm& term : sets.terms) weights_.push_back(term.weight);
  for (std::size_t i = 0; i < offers.size(); ++i) {
    float& total = totals_.emplace_back();
    for (const TermId id : sets.of_offer[i]) total += weights_[id];
    std::vector<Amounts>& amounts = amounts_.emplace_back();
    for (const OfferWord& word : offers[i].words) {
      if (word.amount == 0) continue;
      const bool is_terabytes = word.unit == "tb";
      const std::string_view unit = is_terabytes ? "gb" : word.unit;
      auto same = std::ranges::find(amounts, unit, &Amounts::unit);
      if (same == amounts.end()) same = amounts.insert(same, {unit, 0, {}});
      same->largest =
          std::max(same->largest, same->all.emplace_back(is_terabytes ? 1000 * word.amount : word.amount));
    }
  }
}

void Likeness::compare_amounts(int a, int b, const auto& on_clash) const {
  const auto lacks = [](const Amounts& amounts, float wanted) {
    return std::ranges::none_of(amounts.all,
                                [&](float one) { return std::abs(one - wanted) <= 0.03F * wanted; });
  };
  for (const Amounts& ours : amounts_[a]) {
    const auto theirs = std::ranges::find(amounts_[b], ours.unit, &Amounts::unit);
    if (theirs != amounts_[b].end() && lacks(ours, theirs->largest) && lacks(*theirs, ours.largest))
      on_clash(ours.unit);
  }
}

bool Likeness::has(int offer, TermId term) const {
  return term < 0 || std::ranges::binary_search(sets_->of_offer[offer], term);
}

float Likeness::operator()(int a, int b) const {
  const Offer& one = offers_[a];
  const Offer& other = offers_[b];
  const bool is_repeat = one.price && one.price == other.price && sets_->of_offer[a] == sets_->of_offer[b];
  const bool is_sold_beside = one.seller != 0 && one.seller == other.seller && !is_repeat;
  const bool has_other_brand = !has(a, sets_->brands[b]) && !has(b, sets_->brands[a]);
  if (one.is_accessory != other.is_accessory || are_for_others(one, other) || has_other_brand ||
      (is_sold_beside && do_sellers_list_once_))
    return kNever;

  float shared = 0;
  bool shares_code = false;
  const std::vector<TermId>& theirs = sets_->of_offer[b];
  for (auto next = theirs.begin(); const TermId id : sets_->of_offer[a]) {
    while (next != theirs.end() && *next < id) ++next;
    if (next == theirs.end() || *next != id) continue;
    shared += weights_[id];
    shares_code |= sets_->terms[id].is_code;
  }
  const float less = std::min(totals_[a], totals_[b]) - shared;
  const float more = std::max(totals_[a], totals_[b]) - shared;
  float likeness = shared > 0 ? shared / (shared + kWeightOfLessLeft * less + kWeightOfMoreLeft * more) : 0;

  if (is_sold_beside) likeness *= kSameSeller;
  // Accessories of all makers share what they fit.
  if (one.is_accessory && !(has(a, sets_->brands[b]) && has(b, sets_->brands[a])) && !shares_code)
    return kNever;
  if (one.is_accessory && one.kind != other.kind && !shares_code) return kNever;
  if (one.price > 0 && other.price > 0) {
    const double ratio = std::min(*one.price, *other.price) / std::max(*one.price, *other.price);
    likeness *= static_cast<float>(std::min(1.0, ratio / kUsualPriceRatio));
  }
  bool is_ruled_out = false;
  compare_amounts(a, b, [&](std::string_view unit) {
    is_ruled_out |= tells_apart(unit, shares_code);
    likeness *= kOtherAmount;
  });
  return is_ruled_out ? kNever : likeness;
}

}  // namespace facetry::offers
