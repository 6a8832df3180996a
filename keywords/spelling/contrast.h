#pragma once

#include <span>

#include "keywords/words/vocabulary.h"

namespace facetry {

/// Whether one phrase denies what the other says, in any language that has word lists: `with tags` and
/// `without tags`, `Kabel` and `kabellos`, `dessus` and `dessous`. Such phrases look alike and are used
/// alike, so only their words can tell them from synonyms.
bool are_contrary(std::span<const Word* const> a, std::span<const Word* const> b);

bool is_negation(const Word& word);

}  // namespace facetry
