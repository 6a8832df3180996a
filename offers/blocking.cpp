#include "offers/blocking.h"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>

namespace facetry {
namespace {

constexpr std::size_t kTermsTried = 3;
constexpr std::ptrdiff_t kNeighbours = 30;
constexpr int kLargestBlock = 400;

struct OfferLink {
  float similarity = 0;
  int a = 0;
  int b = 0;
};

std::vector<TermId> weightiest_first(std::vector<TermId> ids, const TermSets& sets) {
  std::erase_if(ids, [&](TermId id) { return sets.terms[id].offers == 1; });
  std::ranges::stable_sort(ids, std::greater(), [&](TermId id) { return sets.terms[id].weight; });
  return ids;
}

/// Compares each offer only with its next few neighbours among the offers that have one of its heaviest
/// terms. Those offers are sorted by their terms, so that similar ones are near each other.
std::vector<OfferLink> likely_links(const TermSets& sets, const OfferSimilarity& similarity, float least) {
  std::vector<std::vector<TermId>> keys;
  std::vector<std::vector<int>> holders(sets.terms.size());
  for (int offer = 0; offer < std::ssize(sets.of_offer); ++offer) {
    const std::vector<TermId>& key = keys.emplace_back(weightiest_first(sets.of_offer[offer], sets));
    for (const TermId id : std::span(key).first(std::min(key.size(), kTermsTried)))
      holders[id].push_back(offer);
  }
  std::vector<OfferLink> links;
  for (std::vector<int>& offers : holders) {
    std::ranges::stable_sort(
        offers, {}, [&](int offer) -> const auto& { return keys[offer]; });
    for (auto a = offers.begin(); a != offers.end(); ++a) {
      for (const int b : std::span(a + 1, std::min(kNeighbours, offers.end() - a - 1))) {
        if (const float alike = similarity(*a, b); alike > least) links.push_back({alike, *a, b});
      }
    }
  }
  return links;
}

}  // namespace

std::vector<std::vector<int>> blocks_of(const TermSets& sets, const OfferSimilarity& similarity,
                                        float least) {
  const int offers = static_cast<int>(sets.of_offer.size());
  std::vector<OfferLink> links = likely_links(sets, similarity, least);
  std::ranges::stable_sort(links, std::greater(), &OfferLink::similarity);
  boost::disjoint_sets_with_storage<> forest(offers);
  std::vector<int> sizes(offers, 1);
  for (const OfferLink& link : links) {
    const int a = static_cast<int>(forest.find_set(link.a));
    const int b = static_cast<int>(forest.find_set(link.b));
    const int size = sizes[a] + sizes[b];
    if (a == b || size > kLargestBlock) continue;
    forest.link(a, b);
    sizes[a] = sizes[b] = size;
  }
  std::vector<std::vector<int>> blocks(offers);
  for (int offer = 0; offer < offers; ++offer) blocks[forest.find_set(offer)].push_back(offer);
  std::erase_if(blocks, [](const std::vector<int>& block) { return block.size() < 2; });
  return blocks;
}

}  // namespace facetry
