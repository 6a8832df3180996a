#pragma once

#include <optional>
#include <vector>

#include "discovery/features/candidate_graph.h"
#include "discovery/synonyms/known_spellings.h"
#include "keywords/spelling/spelling_relation.h"

namespace facetry {

/// A phrase whose key is not that of a known value, but whose form is related to it.
struct SpellingMatch {
  int type = 0;
  int value = 0;
  /// Both spans belong to the candidate graph, or both to the `KnownSpellings`.
  const Span* known = nullptr;

  const Span* phrase = nullptr;
  std::optional<int> node;
  Relation relation = Relation::same_key;
  float probability = 0;
};

/// Compares each type's seeds with each other and with the nodes that may be of that type, and every known
/// value with its near spellings. `probabilities` is [nodes, types]. A pair may come more than once.
std::vector<SpellingMatch> match_spellings(const KnownSpellings& known, const CandidateGraph& graph,
                                           const Matrix& probabilities, const WordNet& wordnet);

}  // namespace facetry
