#include "eval/episodes.h"

#include <algorithm>

#include "keywords/phrase.h"

namespace facetry {

std::vector<Verdict> judge_spans(const Candidates& candidates, const AnswerKey& answers) {
  std::multimap<std::string, std::string> types_of;
  for (const auto& [type, values] : answers.values()) {
    for (const std::string& value : values) types_of.emplace(value, type);
  }
  const float unsure_weight = 0.1F, rare_weight = 0.3F;
  const std::vector<bool> known = candidates.known();
  std::vector<Verdict> verdicts(candidates.spans.size());
  for (int span = 0; span < candidates.size(); ++span) {
    Verdict& verdict = verdicts[span];
    const std::vector<Spelling> spellings =
        spellings_of(candidates.spans[span].sample(16), candidates.corpus);
    for (const Spelling& spelling : spellings) {
      for (auto [entry, last] = types_of.equal_range(answer_form(spelling.text)); entry != last; ++entry) {
        if (std::ranges::count(verdict.types, entry->second) == 0) verdict.types.push_back(entry->second);
      }
    }
    if (known[span] || spellings.empty()) {
      verdict.weight = 0;
    } else if (verdict.types.empty()) {
      const std::string form = answer_form(spellings.front().text);
      if (answers.is_too_rare(form)) verdict.weight = rare_weight;
      if (answers.is_unsure(form)) verdict.weight = unsure_weight;
    }
  }
  return verdicts;
}

TaxonomySampler::TaxonomySampler(const SolvedCategory& solved, const WordNet& wordnet) {
  const Candidates candidates = find_candidates(solved.category, wordnet, 6);
  const std::vector<Verdict> verdicts = judge_spans(candidates, solved.answers);
  std::map<std::string, std::multimap<int, std::string, std::greater<>>> by_type;
  for (int span = 0; span < candidates.size(); ++span) {
    for (const std::string& type : verdicts[span].types) {
      const Phrase phrase = phrase_of(candidates.spans[span], candidates.corpus);
      by_type[type].emplace(phrase.listings, phrase.text);
    }
  }
  for (const auto& [type, values] : by_type) {
    AttributeType& complete = complete_.emplace_back(type);
    for (const auto& [listings, text] : values) complete.values.emplace_back(text);
  }
}

std::vector<AttributeType> TaxonomySampler::sample(std::mt19937_64& random) const {
  const auto draw = [&](auto... choices) { return std::array{choices...}[random() % sizeof...(choices)]; };
  const double share_hidden = draw(0.15, 0.3, 0.3, 0.5);
  std::vector<AttributeType> types;
  for (AttributeType type : complete_) {
    if (std::bernoulli_distribution(share_hidden)(random)) continue;
    const std::size_t size = std::min<std::size_t>(draw(2, 3, 5, 5, 5, 8, 20), (type.values.size() + 1) / 2);
    // A team mostly knows the common values, but not always the very commonest.
    const std::size_t among = std::min<std::size_t>(draw(1, 2, 4) * size, type.values.size());
    std::shuffle(type.values.begin(), type.values.begin() + static_cast<std::ptrdiff_t>(among), random);
    type.values.resize(size);
    types.push_back(std::move(type));
  }
  return types;
}

}  // namespace facetry
