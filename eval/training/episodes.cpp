#include "eval/training/episodes.h"

#include <algorithm>

#include "base/random.h"
#include "keywords/phrases/phrase.h"

namespace facetry {
namespace {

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

/// Has some types known only by values that no listing holds, as when a team's list was written for other
/// stock. Their known values become a few of the rarest, and the listings with those are left out.
void make_values_absent(Category& category, std::span<const AttributeType> complete, Random& random) {
  constexpr std::size_t kAbsentValues = 3;
  std::vector<std::string> absent;
  for (AttributeType& type : category.types) {
    const std::vector<KnownValue>& all = std::ranges::find(complete, type.name, &AttributeType::name)->values;
    if (all.size() < 3 * kAbsentValues || random.below(2) == 0) continue;
    type.values.assign(all.end() - kAbsentValues, all.end());
    for (const KnownValue& value : type.values) absent.push_back(' ' + answer_form(value.text) + ' ');
  }
  std::erase_if(category.listings, [&](const Listing& listing) {
    const std::string text = ' ' + answer_form(listing.title + ' ' + listing.description) + ' ';
    return std::ranges::any_of(
        absent, [&](const std::string& value) { return text.find(value) != std::string::npos; });
  });
}

void mark_fragments(const Candidates& candidates, std::span<Judgement> judgements) {
  std::vector<bool> is_inside(candidates.corpus.tokens.size());  // For the gap before each token.
  for (int span = 0; span < candidates.size(); ++span) {
    if (judgements[span].types.empty()) continue;
    for (const Occurrence where : candidates.spans[span].occurrences)
      std::fill(is_inside.begin() + where.start + 1, is_inside.begin() + where.end, true);
  }
  const auto cuts_a_value = [&](Occurrence where) { return is_inside[where.start] || is_inside[where.end]; };
  for (int span = 0; span < candidates.size(); ++span) {
    const std::vector<Occurrence>& occurrences = candidates.spans[span].occurrences;
    judgements[span].is_fragment =
        judgements[span].types.empty() &&
        4 * std::ranges::count_if(occurrences, cuts_a_value) > 3 * std::ssize(occurrences);
  }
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
      judgement.is_open = false;
    } else if (judgement.types.empty()) {
      const std::string form = answer_form(spellings.front().text);
      judgement.is_judged = !answers.is_too_rare(form) && !answers.is_unsure(form);
    }
  }
  mark_fragments(candidates, judgements);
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
    if (i % 4 == 3) make_values_absent(episodes[i].category, complete, random);
    const int lot = random.below(16);
    episodes[i].has_pretrained = lot > 1;
    episodes[i].has_encoder = lot > 2;
    if (i % 4 == 1) episodes[i].rejections = 3 + random.below(30);
  }
  return episodes;
}

}  // namespace facetry
