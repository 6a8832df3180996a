#include "discovery/explain/term_search.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace facetry {
namespace {

/// A term that is not a listed neighbour gets this share of the last listed neighbour's similarity.
constexpr float kUnlistedSimilarity = 0.5F;

float weight_in(std::span<const TermLink> links, int term) {
  const auto found = std::ranges::find(links, term, &TermLink::term);
  return found == links.end() ? 0 : found->weight;
}

/// The score with which `b` has the likeliest type of `a`.
float type_agreement(const Term& a, const Term& b) {
  if (a.senses.empty()) return 0;
  const auto sense = std::ranges::find(b.senses, a.senses.front().type, &TermSense::type);
  return sense == b.senses.end() ? 0 : sense->score;
}

}  // namespace

TermSearch::TermSearch(const Glossary& glossary, const WordNet& wordnet)
    : glossary_(glossary), vocabulary_(wordnet) {
  std::vector<std::vector<WordId>> phrases;
  phrases.reserve(glossary.size());
  for (const Term& term : glossary) phrases.push_back(vocabulary_.add(term.text));
  for (const std::vector<WordId>& phrase : phrases) wordings_.emplace_back(phrase, vocabulary_, wordnet);
}

std::optional<int> TermSearch::find(std::string_view text) const {
  // A copy takes the new words, because `wordings_` point into `vocabulary_`.
  Vocabulary scratch = vocabulary_;
  const auto found = std::ranges::find(wordings_, scratch.key(scratch.add(text)), &Wording::key);
  return found == wordings_.end() ? std::nullopt : std::optional(static_cast<int>(found - wordings_.begin()));
}

std::vector<TermAnswer> TermSearch::nearest(int term) const {
  std::vector<TermAnswer> answers;
  for (const auto [other, weight] : glossary_[term].alike)
    answers.push_back({other, weight, relate(wordings_[term], wordings_[other])});
  return answers;
}

float TermSearch::similarity(int term, int other) const {
  const std::vector<TermLink>& alike = glossary_[term].alike;
  return std::max({weight_in(alike, other), weight_in(glossary_[other].alike, term),
                   alike.empty() ? 0 : kUnlistedSimilarity * alike.back().weight});
}

float TermSearch::companionship(int term, int other) const {
  return std::max(weight_in(glossary_[term].companions, other), weight_in(glossary_[other].companions, term));
}

std::vector<TermAnswer> TermSearch::complete(Analogy example, int term) const {
  const auto [from, to] = example;
  const std::optional<Relation> example_relation = relate(wordings_[from], wordings_[to]);
  std::vector<TermAnswer> answers;
  for (int other = 0; other < std::ssize(glossary_); ++other) {
    if (other == from || other == to || other == term || glossary_[other].listings == 0) continue;
    const std::optional<Relation> relation = relate(wordings_[term], wordings_[other]);
    // The vector offset, as a sum of cosines (Levy & Goldberg 2014), shows only that an answer is of the
    // right kind. The right answer stands out by its spelling (`large`, `L`) or by co-occurrence (a brand and
    // its product line).
    const float offset = similarity(to, other) + similarity(term, other) - similarity(from, other);
    const float same_form = relation && relation == example_relation ? 1 : 0;
    const float same_kind = type_agreement(glossary_[to], glossary_[other]);
    const float same_company = std::min(companionship(from, to), companionship(term, other));
    answers.push_back({other, std::midpoint(offset, same_kind) + same_form + same_company, relation});
  }
  std::ranges::stable_sort(answers, std::greater(), &TermAnswer::score);
  return answers;
}

}  // namespace facetry
