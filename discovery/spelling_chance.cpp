#include "discovery/spelling_chance.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "keywords/code_points.h"

namespace facetry {
namespace {

/// Of a logistic model. They are set, not fitted: no answer key lists synonyms.
struct RelationWeights {
  float prior = 0;
  float type = 0;        ///< For the logit of the type's chance.
  float similarity = 0;  ///< For how much more alike the two are than most values of one type.
  float share = 0;       ///< For the phrase's share of the voices: a slip is rarer than the right spelling.
  float real_words = 0;  ///< For a phrase that the dictionary holds, and that may thus be no slip.
};

/// By Relation. The less that the form proves, the more the usage counts.
constexpr auto kRelationWeights = std::to_array<RelationWeights>(
    {{4.5F}, {3.5F, 0.5F}, {1.5F, 0.8F, 3}, {2.5F, 0.5F, 3, -4, -1.5F}, {0.5F, 0.8F, 6}, {0.0F, 0.6F, 6}});

constexpr float kUsualSimilarity = 0.4F;
/// For a phrase in one voice that is no node. One in many voices was not overlooked, but turned down.
constexpr float kUnjudgedTypeChance = 0.3F;
constexpr float kLeastTypeChance = 0.005F;
constexpr float kGreatestTypeChance = 0.9F;  // Being surely of the type does not make two values one.

constexpr std::size_t kLongestShortWord = 6;  // In letters.
constexpr int kFewestVoicesOfAName = 3;
constexpr int kLeastVoicesPerSlip = 5;

/// Many short names and real words are one letter apart (`Astra`, `Astro`; `desert`, `dessert`), and no slip
/// is nearly as common as its word.
bool is_another_name(const SpellingEvidence& evidence) {
  return evidence.relation == Relation::misspelling &&
         (evidence.differs_in_short_word || evidence.is_in_dictionary) &&
         evidence.voices >= kFewestVoicesOfAName &&
         kLeastVoicesPerSlip * evidence.voices > evidence.value_voices;
}

}  // namespace

SpellingEvidence spelling_evidence(Relation relation, const Span& phrase, const Span& value,
                                   const Vocabulary& vocabulary) {
  const auto is_short_and_new = [&](WordId word) {
    return decode(vocabulary[word].key).values.size() <= kLongestShortWord &&
           std::ranges::count(value.words, word) == 0;
  };
  return {relation, phrase.voices, value.voices,
          std::ranges::all_of(phrase.words, [&](WordId word) { return vocabulary[word].in_dictionary(); }),
          std::ranges::any_of(phrase.words, is_short_and_new)};
}

float spelling_chance(const SpellingEvidence& evidence) {
  if (is_another_name(evidence)) return 0;
  const RelationWeights& weights = kRelationWeights.at(static_cast<std::size_t>(evidence.relation));
  const float unjudged = kUnjudgedTypeChance / static_cast<float>(std::max(evidence.voices, 1));
  const float chance =
      std::clamp(evidence.type_chance.value_or(unjudged), kLeastTypeChance, kGreatestTypeChance);
  const float share =
      static_cast<float>(evidence.voices) / static_cast<float>(evidence.voices + evidence.value_voices + 1);
  const float odds =
      std::exp(weights.prior + weights.type * std::log(chance / (1 - chance)) + weights.share * share +
               (evidence.is_in_dictionary ? weights.real_words : 0) +
               weights.similarity * (evidence.similarity.value_or(kUsualSimilarity) - kUsualSimilarity));
  return odds / (1 + odds);
}

}  // namespace facetry
