#pragma once

#include "tagging/word_book.h"

namespace facetry::tagging {

/// The features that a token has from where it stands: its place, case, punctuation, pairs of words, and
/// the cue before it.
Clues context_clues(const Line& line, const WordBook& book);

}  // namespace facetry::tagging
