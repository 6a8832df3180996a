#include "offers/similarity.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace facetry {
namespace {

// What only the terser title has counts for more than what the longer one adds.
constexpr float kWeightOfFewerUnshared = 1.2F;
constexpr float kWeightOfMoreUnshared = 0.3F;
constexpr float kOtherMeasure = 0.8F;
constexpr float kSameSeller = 0.8F;
constexpr float kOtherKind = 0.5F;
constexpr double kUsualPriceRatio = 0.6;

/// Whether each seller lists a product only once. That is assumed where several sellers carry the same
/// titles, as in the feed of a price comparison site.
bool sellers_list_once(std::span<const Offer> offers, const TermSets& sets) {
  constexpr int kFewestSharedTitles = 10;
  std::map<std::vector<TermId>, std::set<Feature>> sellers;
  for (std::size_t i = 0; i < offers.size(); ++i) {
    if (offers[i].seller != 0) sellers[sets.of_offer[i]].insert(offers[i].seller);
  }
  return std::ranges::count_if(sellers, [](const auto& of_title) { return of_title.second.size() > 1; }) >=
         kFewestSharedTitles;
}

/// Whether two offers have different product categories. Two devices ("smartphone", "mobile") count as the
/// same, and so do two categories that one title names both of.
bool are_other_kinds(const Offer& a, const Offer& b) {
  const auto names = [](const Offer& offer, std::string_view kind) {
    return std::ranges::all_of(std::views::split(kind, ' '), [&](const auto& word) {
      return std::ranges::count(offer.words, std::string_view(word.begin(), word.end()), &OfferWord::text) >
             0;
    });
  };
  return a.kind != b.kind && !names(a, b.kind) && !names(b, a.kind) &&
         !(is_device(a.kind) && is_device(b.kind));
}

}  // namespace

OfferSimilarity::OfferSimilarity(std::span<const Offer> offers, const TermSets& sets)
    : offers_(offers), sets_(&sets), do_sellers_list_once_(sellers_list_once(offers, sets)) {
  for (const OfferTerm& term : sets.terms) weights_.push_back(term.weight);
  for (const std::vector<TermId>& ids : sets.of_offer) {
    float& total = totals_.emplace_back();
    for (const TermId id : ids) total += weights_[id];
  }
}

bool OfferSimilarity::has(int offer, TermId term) const {
  return term < 0 || std::ranges::binary_search(sets_->of_offer[offer], term);
}

bool OfferSimilarity::are_apart(int a, int b) const {
  const Offer& one = offers_[a];
  const Offer& other = offers_[b];
  if (one.is_accessory != other.is_accessory ||
      (one.audience && other.audience && one.audience != other.audience))
    return true;
  const int brands_lacked = (has(a, sets_->brands[b]) ? 0 : 1) + (has(b, sets_->brands[a]) ? 0 : 1);
  // Accessories of all makers and kinds share what they fit.
  return one.is_accessory ? brands_lacked > 0 || are_other_kinds(one, other) : brands_lacked == 2;
}

float OfferSimilarity::operator()(int a, int b) const {
  const Offer& one = offers_[a];
  const Offer& other = offers_[b];
  const std::vector<TermId>& theirs = sets_->of_offer[b];
  const bool is_repeat = one.price && one.price == other.price && sets_->of_offer[a] == theirs;
  const bool is_sold_beside = one.seller != 0 && one.seller == other.seller && !is_repeat;
  if ((is_sold_beside && do_sellers_list_once_) || are_apart(a, b)) return kNever;

  float shared = 0;
  bool shares_code = false;
  for (auto next = theirs.begin(); const TermId id : sets_->of_offer[a]) {
    while (next != theirs.end() && *next < id) ++next;
    if (next == theirs.end() || *next != id) continue;
    shared += weights_[id];
    shares_code |= sets_->terms[id].is_code && !one.is_accessory;
  }
  const Clash clash = clash_of(one.specifics, other.specifics);
  if (clash >= (shares_code ? Clash::identity : Clash::size)) return kNever;

  const float less = std::min(totals_[a], totals_[b]) - shared;
  const float more = std::max(totals_[a], totals_[b]) - shared;
  float similarity =
      shared > 0 ? shared / (shared + kWeightOfFewerUnshared * less + kWeightOfMoreUnshared * more) : 0;
  if (clash != Clash::none) similarity *= kOtherMeasure;
  if (is_sold_beside) similarity *= kSameSeller;
  if (!shares_code && are_other_kinds(one, other)) similarity *= kOtherKind;
  if (one.price > 0 && other.price > 0) {
    const double ratio = std::min(*one.price, *other.price) / std::max(*one.price, *other.price);
    similarity *= static_cast<float>(std::min(1.0, ratio / kUsualPriceRatio));
  }
  return similarity;
}

}  // namespace facetry
