#pragma once

#include <string>

#include "catalog/sheet.h"
#include "keywords/vocabulary.h"

namespace facetry {

/// Whether a correction is taken only if it starts with an apostrophe, as it is more often a mishap than
/// meant.
bool needs_apostrophe(std::string_view correction);

/// Whether the verdict cell says no, whatever the corrections say. Throws RowError.
bool says_no(const FilledRow& row);

/// What a row says, as far as that can be checked without the taxonomy. Throws RowError.
Reply reply_of(const FilledRow& row, const Question& question);

/// Whether two names of types look like spellings of one: `Color` and `Colour`, but not `Height` and
/// `Weight`.
bool are_nearly_one_name(std::string_view a, std::string_view b, const WordNet& wordnet);

}  // namespace facetry
