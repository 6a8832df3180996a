#include "offers/grouping.h"

#include <map>
#include <numeric>

#include "base/parallel.h"
#include "cluster/agglomerate.h"
#include "offers/blocking.h"

namespace facetry {
namespace {

std::vector<int> cluster_blocks(std::span<const Offer> offers, const TermSets& sets, float least) {
  const OfferSimilarity similarity(offers, sets);
  const std::vector<std::vector<int>> blocks = blocks_of(sets, similarity, least);
  std::vector<int> groups(offers.size());
  std::iota(groups.begin(), groups.end(), 0);
  for_each_index(blocks.size(), [&](std::size_t number) {
    const std::vector<int>& block = blocks[number];
    Matrix distances = Matrix::Zero(std::ssize(block), std::ssize(block));
    for (int i = 0; i < std::ssize(block); ++i) {
      for (int j = i + 1; j < std::ssize(block); ++j) distances(i, j) = 1 - similarity(block[i], block[j]);
    }
    // One pair that can never be together lifts any average above the cut.
    const std::vector<int> clusters = cut_at(agglomerate(std::move(distances), Linkage::average), 1 - least);
    std::map<int, int> firsts;
    for (std::size_t i = 0; i < block.size(); ++i)
      groups[block[i]] = firsts.try_emplace(clusters[i], block[i]).first->second;
  });
  return groups;
}

/// Names an offer's family by its brand, the first word of its name or the letters that start its model
/// number, and, for an accessory, its product category.
std::string family_of(int number, const Offer& offer, const TermSets& sets) {
  if (sets.lines[number] < 0) return "";
  const std::string& line = sets.terms[sets.lines[number]].text;
  const std::size_t letters = line.find_first_of("0123456789");
  std::string family = letters > 0 ? line.substr(0, letters) : line;
  // A term may join several words, as in `Core i5`, and only the first of them names the family.
  const auto first = std::ranges::find_if(offer.words, [&](const OfferWord& word) {
    return word.text.size() > 3 && family.starts_with(word.text);
  });
  if (first != offer.words.end()) family = first->text;
  if (sets.brands[number] >= 0) family = sets.terms[sets.brands[number]].text + ' ' + family;
  if (!offer.is_accessory) return family;
  return family + ' ' + (offer.kind.empty() ? "accessory" : offer.kind);
}

}  // namespace

Grouping cluster_offers(std::span<const Offer> offers, const GroupingOptions& options) {
  TermSets sets = terms_of(offers);
  reweigh(sets, cluster_blocks(offers, sets, options.min_similarity));
  Grouping grouping{cluster_blocks(offers, sets, options.min_similarity), {}};

  std::vector<std::map<std::string, int>> votes(offers.size());
  for (int offer = 0; offer < std::ssize(offers); ++offer) {
    std::string family = family_of(offer, offers[offer], sets);
    const int weight = family.empty() ? 0 : 1;
    votes[grouping.groups[offer]][std::move(family)] += weight;
  }
  for (const int group : grouping.groups)
    grouping.families.push_back(
        std::ranges::max_element(votes[group], {}, [](const auto& vote) { return vote.second; })->first);
  return grouping;
}

}  // namespace facetry
