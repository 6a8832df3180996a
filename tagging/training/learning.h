#pragma once

#include "tagging/training/supervision.h"

namespace facetry {

/// Learns one category's model. The result depends only on the arguments, and many threads may call this at
/// once.
CategoryModel learn_category(const Supervision& supervision, std::span<const Listing> sample,
                             const Crf& title_parser, const Lexicon& lexicon);

}  // namespace facetry
