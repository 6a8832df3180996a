#pragma once

#include <optional>

#include "keywords/phrases/spans.h"
#include "keywords/spelling/spelling_relation.h"

namespace facetry {

/// Why a phrase might be another spelling of a value.
struct SpellingEvidence {
  Relation relation = Relation::same_key;
  int document_frequency = 0;        ///< How many distinct texts hold the phrase.
  int value_document_frequency = 0;  ///< How many distinct texts hold the value.
  bool is_in_dictionary = false;     ///< Whether the dictionary has each word of the phrase.
  bool differs_in_short_word = false;
  /// The probability that the phrase is of the value's type, and the similarity of the two. Both are empty
  /// unless the phrase is a node.
  std::optional<float> type_probability = {};
  std::optional<float> similarity = {};
};

/// Gathers the evidence, except for `type_probability` and `similarity`.
SpellingEvidence spelling_evidence(Relation relation, const Span& phrase, const Span& value,
                                   const Vocabulary& vocabulary);

/// Returns the probability that the phrase is a spelling of the value.
float spelling_probability(const SpellingEvidence& evidence);

}  // namespace facetry
