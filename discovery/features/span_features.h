#pragma once

#include <array>
#include <string_view>

#include "discovery/features/candidates.h"
#include "discovery/features/feature_table.h"
#include "keywords/words/wordnet.h"
#include "vectors/pretrained.h"

namespace facetry {

/// The span features in which the values of one type tend to agree.
inline constexpr auto kTraits = std::to_array<std::string_view>(
    {"voices", "words", "position", "opens", "in_title", "number", "code", "dictionary", "rarity",
     "adjective", "lower", "upper", "last.word_count", "first.word_count", "before.comma", "after.edge"});

/// Describes how much each span looks like a whole value, of whatever type. The table has a row for each
/// span. Stored link models call the logarithm of the document frequency "voices".
FeatureTable span_features(const Candidates& candidates, const WordNet& wordnet, const WordTable& pretrained);

}  // namespace facetry
