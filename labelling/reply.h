#pragma once

#include <string>

#include "catalog/sheet.h"
#include "keywords/vocabulary.h"

namespace facetry {

/// What a row says, as far as that can be checked without the taxonomy. Throws RowError.
Reply reply_of(const FilledRow& row, const Question& question);

/// Whether two names of types look like spellings of one: `Color` and `Colour`, but not `Height` and
/// `Weight`.
bool are_nearly_one_name(std::string_view a, std::string_view b, const WordNet& wordnet);

}  // namespace facetry
