#pragma once

#include <optional>
#include <vector>

#include "discovery/known_spellings.h"
#include "discovery/network.h"
#include "discovery/spelling_relation.h"

namespace facetry {

/// A phrase whose key is not that of a known value, but whose form is related to it.
struct SpellingMatch {
  int type = 0;
  int value = 0;
  const Span* known = nullptr;  ///< Both spans are the network's, or the known spellings'.
  const Span* phrase = nullptr;
  std::optional<int> node;
  Relation relation = Relation::same_key;
  float chance = 0;
};

/// Compares each type's seeds with each other and with the nodes that may be of that type, and every known
/// value with its near spellings. `chances` is [nodes, types]. A pair may come more than once.
std::vector<SpellingMatch> match_spellings(const KnownSpellings& known, const Network& network,
                                           const Matrix& chances, const WordNet& wordnet);

}  // namespace facetry
