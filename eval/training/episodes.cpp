#include "eval/training/episodes.h"

#include <algorithm>

#include "base/random.h"
#include "keywords/phrases/phrase.h"

namespace facetry {
namespace {

/// The weight of a phrase that the key does not judge. Most such phrases are fragments or glued forms, so
/// they count as weak negatives.
constexpr float kUnjudgedWeight = 0.1F;
constexpr std::size_t kThinnedListings = 800;

/// Unlike std::shuffle, this gives the same order with every standard library.
template <typename Item>
void shuffle_in_place(std::span<Item> items, Random& random) {
  for (std::size_t left = items.size(); left > 1; --left)
    std::swap(items[left - 1], items[random.below(left)]);
}

/// Every type of the key, with its values as the listings spell them, commonest first.
std::vector<AttributeType> complete_taxonomy(const SolvedCategory& solved, const WordNet& wordnet) {
  const Candidates candidates = find_candidates(solved.category, wordnet, 6);
  const std::vector<Judgement> judgements = judge_spans(candidates, solved.answers);
  std::map<std::string, std::multimap<int, std::string, std::greater<>>> by_type;
  for (int span = 0; span < candidates.size(); ++span) {
    for (const std::string& type : judgements[span].types) {
      const Phrase phrase = phrase_of(candidates.spans[span], candidates.corpus);
      by_type[type].emplace(phrase.listings, phrase.text);
    }
  }
  std::vector<AttributeType> types;
  for (const auto& [name, values] : by_type) {
    AttributeType& type = types.emplace_back(name);
    for (const auto& [listings, text] : values) type.values.emplace_back(text);
  }
  return types;
}

std::vector<AttributeType> draw_taxonomy(std::vector<AttributeType> types, Random& random) {
  const auto draw = [&](auto... choices) { return std::array{choices...}[random.below(sizeof...(choices))]; };
  shuffle_in_place(std::span(types), random);
  const double known_share = draw(0.85, 0.7, 0.7, 0.5);
  types.resize(static_cast<std::size_t>(std::ceil(known_share * static_cast<double>(types.size()))));
  for (AttributeType& type : types) {
    const std::size_t size = std::min<std::size_t>(draw(2, 3, 5, 5, 5, 8, 20), (type.values.size() + 1) / 2);
    // A team mostly knows the common values, but not always the very commonest.
    const std::size_t among = std::min(draw(1, 1, 2, 4) * size, type.values.size());
    shuffle_in_place(std::span(type.values).first(among), random);
    type.values.resize(size);
  }
  return types;
}

/// Makes the listings harder: a large category is thinned, and a small one loses the punctuation that marks
/// its values' edges.
void roughen(std::vector<Listing>& listings, Random& random) {
  if (listings.size() > kThinnedListings) {
    shuffle_in_place(std::span(listings), random);
    listings.resize(kThinnedListings);
    return;
  }
  const auto is_mark = [](char c) { return std::string_view(",()[]|-/").find(c) != std::string_view::npos; };
  for (Listing& listing : listings) std::ranges::replace_if(listing.title, is_mark, ' ');
}

}  // namespace

std::vector<Judgement> judge_spans(const Candidates& candidates, const AnswerKey& answers) {
  std::map<std::string, std::set<std::string>> types_of;
  for (const auto& [type, values] : answers.values()) {
    for (const std::string& value : values) types_of[value].insert(type);
  }
  const std::vector<bool> known = candidates.known();
  std::vector<Judgement> judgements(candidates.spans.size());
  for (int span = 0; span < candidates.size(); ++span) {
    Judgement& judgement = judgements[span];
    const std::vector<Spelling> spellings =
        spellings_of(candidates.spans[span].sample(16), candidates.corpus);
    for (const Spelling& spelling : spellings) {
      const auto found = types_of.find(answer_form(spelling.text));
      if (found != types_of.end()) judgement.types.insert(found->second.begin(), found->second.end());
    }
    if (known[span] || spellings.empty()) {
      judgement.weight = 0;
    } else if (judgement.types.empty()) {
      const std::string form = answer_form(spellings.front().text);
      if (answers.is_too_rare(form) || answers.is_unsure(form)) judgement.weight = kUnjudgedWeight;
    }
  }
  return judgements;
}

double recall_of(const Candidates& candidates, const AnswerKey& answers) {
  std::set<std::string> forms;
  for (const Span& span : candidates.spans) {
    for (const Spelling& spelling : spellings_of(span.occurrences, candidates.corpus))
      forms.insert(answer_form(spelling.text));
  }
  double recall = 0;
  for (const auto& [type, values] : answers.values()) {
    const auto found =
        std::ranges::count_if(values, [&](const std::string& value) { return forms.contains(value); });
    recall += static_cast<double>(found) / static_cast<double>(values.size() * answers.values().size());
  }
  return recall;
}

std::vector<Episode> draw_episodes(const SolvedCategory& solved, const WordNet& wordnet, int count,
                                   std::uint64_t seed) {
  const std::vector<AttributeType> complete = complete_taxonomy(solved, wordnet);
  Random random(seed);
  std::vector<Episode> episodes(count, {solved.category});
  for (int i = 1; i < count; ++i) {
    episodes[i].category.types = draw_taxonomy(complete, random);
    if (i % 4 == 2) roughen(episodes[i].category.listings, random);
    episodes[i].has_pretrained = i % 6 != 3;
  }
  return episodes;
}

}  // namespace facetry
