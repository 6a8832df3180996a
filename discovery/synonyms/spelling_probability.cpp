#include "discovery/synonyms/spelling_probability.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/enums.h"
#include "keywords/words/code_points.h"

namespace facetry {
namespace {

/// The weights of a logistic model. They are set by hand, because no answer key lists synonyms.
struct RelationWeights {
  float prior = 0;
  float type = 0;        ///< Weighs the logit that the phrase is of the value's type.
  float similarity = 0;  ///< Weighs how much more similar the two are than most values of one type.
  /// Weighs the phrase's share of both document frequencies, as a typo is rarer than the right spelling.
  float share = 0;

  float real_words = 0;  ///< Applies to a phrase of dictionary words, which may well be no typo.
};

/// The weights for each Relation. The less the spelling proves, the more the usage counts.
constexpr auto kRelationWeights = std::to_array<RelationWeights>({
    {.prior = 4.5F},
    {.prior = 3.5F, .type = 0.5F},
    {.prior = 1.5F, .type = 0.8F, .similarity = 3},
    {.prior = 2.5F, .type = 0.5F, .similarity = 3, .share = -4, .real_words = -1.5F},
    {.prior = 0.5F, .type = 0.8F, .similarity = 6},
    {.prior = 0.0F, .type = 0.6F, .similarity = 6},
});

constexpr float kUsualSimilarity = 0.4F;
/// The type probability of a phrase that is no node and occurs in one distinct text. It falls with the
/// document frequency, since a common phrase that is no node was turned down rather than overlooked.
constexpr float kUnjudgedTypeProbability = 0.3F;
constexpr float kLeastTypeProbability = 0.005F;
constexpr float kGreatestTypeProbability = 0.9F;  // Being surely of the type does not make two values one.

constexpr std::size_t kLongestShortWord = 6;  // In letters.
constexpr int kFewestDocumentsOfAName = 3;
constexpr int kLeastDocumentsPerTypo = 5;

/// Many short names and real words are one letter apart (`Astra`, `Astro`; `desert`, `dessert`), and no typo
/// is nearly as common as its word.
bool is_another_name(const SpellingEvidence& evidence) {
  return evidence.relation == Relation::misspelling &&
         (evidence.differs_in_short_word || evidence.is_in_dictionary) &&
         evidence.document_frequency >= kFewestDocumentsOfAName &&
         kLeastDocumentsPerTypo * evidence.document_frequency > evidence.value_document_frequency;
}

}  // namespace

SpellingEvidence spelling_evidence(Relation relation, const Span& phrase, const Span& value,
                                   const Vocabulary& vocabulary) {
  const auto is_short_and_new = [&](WordId word) {
    return decode(vocabulary[word].key).values.size() <= kLongestShortWord &&
           std::ranges::count(value.words, word) == 0;
  };
  const auto is_in_dictionary = [&](WordId word) { return vocabulary[word].in_dictionary(); };
  return {.relation = relation,
          .document_frequency = phrase.document_frequency,
          .value_document_frequency = value.document_frequency,
          .is_in_dictionary = std::ranges::all_of(phrase.words, is_in_dictionary),
          .differs_in_short_word = std::ranges::any_of(phrase.words, is_short_and_new)};
}

float spelling_probability(const SpellingEvidence& evidence) {
  if (is_another_name(evidence)) return 0;
  const RelationWeights& weights = kRelationWeights.at(index_of(evidence.relation));
  const float unjudged =
      kUnjudgedTypeProbability / static_cast<float>(std::max(evidence.document_frequency, 1));
  const float probability = std::clamp(evidence.type_probability.value_or(unjudged), kLeastTypeProbability,
                                       kGreatestTypeProbability);
  const float share = static_cast<float>(evidence.document_frequency) /
                      static_cast<float>(evidence.document_frequency + evidence.value_document_frequency + 1);
  const float odds =
      std::exp(weights.prior + weights.type * std::log(probability / (1 - probability)) +
               weights.share * share + (evidence.is_in_dictionary ? weights.real_words : 0) +
               weights.similarity * (evidence.similarity.value_or(kUsualSimilarity) - kUsualSimilarity));
  return odds / (1 + odds);
}

}  // namespace facetry
