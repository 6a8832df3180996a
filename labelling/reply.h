#pragma once

#include <string>

#include "io/answers/sheet.h"
#include "keywords/words/vocabulary.h"

namespace facetry {

/// Whether a correction is more often a mistake than meant, and so is taken only with an apostrophe before
/// it.
bool needs_apostrophe(std::string_view correction);

/// Whether the verdict cell says no, whatever the corrections say. Throws RowError.
bool says_no(const FilledRow& row);

/// Returns a row's reply, checked as far as it can be without the taxonomy. Throws RowError.
Reply reply_of(const FilledRow& row, const Question& question);

/// Whether two names of types look like spellings of one: `Color` and `Colour`, but not `Height` and
/// `Weight`.
bool are_nearly_one_name(std::string_view a, std::string_view b, const WordNet& wordnet);

}  // namespace facetry
