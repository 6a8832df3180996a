#pragma once

#include "tagging/lesson.h"

namespace facetry::tagging {

/// One category's job. It depends on its arguments alone, and may run on many threads at once.
CategoryModel learn_category(const Lesson& lesson, std::span<const Listing> sample, const Crf& title_parser,
                             const Lexicon& lexicon);

}  // namespace facetry::tagging
