#pragma once

#include <optional>

#include "discovery/spelling_relation.h"
#include "keywords/spans.h"

namespace facetry {

/// Why a phrase might be another spelling of a value.
struct SpellingEvidence {
  Relation relation = Relation::same_key;
  int voices = 0;                 ///< Of the phrase.
  int value_voices = 0;           ///< Of the value.
  bool is_in_dictionary = false;  ///< Each word of the phrase is.
  bool differs_in_short_word = false;
  /// That the phrase is of the value's type, and how alike the two are. Only nodes have these.
  std::optional<float> type_chance = {};
  std::optional<float> similarity = {};
};

/// All but what only nodes have.
SpellingEvidence spelling_evidence(Relation relation, const Span& phrase, const Span& value,
                                   const Vocabulary& vocabulary);

/// The chance that it is.
float spelling_chance(const SpellingEvidence& evidence);

}  // namespace facetry
