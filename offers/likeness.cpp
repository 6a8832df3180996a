#include "offers/likeness.h"

#include <algorithm>
#include <map>
#include <set>

#include "/tmp/x/tune.h"

namespace facetry::offers {
namespace {

// What only the terser title has counts for more than what the longer one adds.
const float kWeightOfLessLeft = tune("LESS", 1.2F);
const float kWeightOfMoreLeft = tune("MORE", 0.3F);
const float kOtherAmount = tune("AMT", 0.8F);
const float kSameSeller = 0.8F;
const float kOtherKind = tune("KIND", 1);

/// On a price comparison site a shop lists a product once. On a marketplace it may do so many times.
bool sellers_list_once(std::span<const Offer> offers, const TermSets& sets) {
  std::map<std::vector<TermId>, std::set<tagging::Feature>> sellers;
  int by_others = 0;
  int by_the_same = 0;
  for (std::size_t i = 0; i < offers.size(); ++i) {
    const auto is_code = [&](TermId id) { return sets.terms[id].is_code; };
    if (offers[i].seller == 0 || std::ranges::none_of(sets.of_offer[i], is_code)) continue;
    std::set<tagging::Feature>& of_title = sellers[sets.of_offer[i]];
    if (const bool is_new = of_title.insert(offers[i].seller).second; !is_new || of_title.size() > 1)
      ++(is_new ? by_others : by_the_same);
  }
  return by_others >= 10 && by_others > tune("ONCER", 2) * by_the_same;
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

float Likeness::operator()(int a, int b) const {
  const Offer& one = offers_[a];
  const Offer& other = offers_[b];
  const bool has_one_seller = one.seller != 0 && one.seller == other.seller;
  if (one.is_accessory != other.is_accessory || are_for_others(one, other) ||
      (has_one_seller && do_sellers_list_once_))
    return kNever;

  static const float other_brand = tune("BRAND", 0.5F);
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

  if (const TermId ours = sets_->brands[a], their_brand = sets_->brands[b];
      ours >= 0 && their_brand >= 0 && !std::ranges::binary_search(theirs, ours) &&
      !std::ranges::binary_search(sets_->of_offer[a], their_brand))
    likeness *= other_brand;
  if (has_one_seller && sets_->of_offer[a] != theirs) likeness *= kSameSeller;
  if (!one.kind.empty() && !other.kind.empty() && one.kind != other.kind)
    likeness *= one.is_accessory ? 0.4F : kOtherKind;
  if (one.price > 0 && other.price > 0) {
    const double ratio = std::min(*one.price, *other.price) / std::max(*one.price, *other.price);
    likeness *= static_cast<float>(std::min(1.0, ratio / 0.6));
  }
  bool is_ruled_out = false;
  compare_amounts(a, b, [&](std::string_view unit) {
    // Sellers measure one fridge differently, so a model number outweighs all but storage.
    static const bool strict = tune("STRICT", 1) > 0;
    is_ruled_out |= unit == "gb" || (!shares_code && strict);
    likeness *= kOtherAmount;
  });
  return is_ruled_out ? kNever : likeness;
}

}  // namespace facetry::offers
