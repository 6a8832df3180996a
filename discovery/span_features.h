#pragma once

#include <array>
#include <string_view>

#include "discovery/candidates.h"
#include "discovery/feature_table.h"
#include "keywords/wordnet.h"
#include "vectors/pretrained.h"

namespace facetry {

/// The span features in which the values of one type tend to agree.
inline constexpr auto kTraits = std::to_array<std::string_view>(
    {"voices", "words", "position", "opens", "in_title", "number", "code", "dictionary", "rarity",
     "adjective", "lower", "upper", "last.word_count", "first.word_count", "before.comma", "after.edge"});

/// How much each span looks like a whole value, of whatever type. One row for each span.
FeatureTable span_features(const Candidates& candidates, const WordNet& wordnet, const WordTable& pretrained);

}  // namespace facetry
