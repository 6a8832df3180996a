#pragma once

#include <list>

#include "tagging/crf/crf_training.h"
#include "tagging/titles/title_parser.h"
#include "tagging/training/supervision.h"

namespace facetry {

/// The examples that a category's CRF is trained on.
struct Examples {
  std::vector<CrfExample> own;
  std::vector<CrfExample> of_others;
  std::vector<KnownPhrase> phrases;   ///< The phrases of the supervision and of its labelled titles.
  std::list<std::string> variations;  ///< The made-up texts to which some examples refer.
};

/// Makes examples of the labelled titles and the automatically labelled sample, and variations with other
/// values in them. Each example sees only part of the dictionary, so that the CRF learns to find the values
/// that the dictionary lacks.
Examples examples_for(const Supervision& supervision, std::span<const Listing> sample, const Usage& usage,
                      TitleParser& parser, WordFeatureCache& word_cache);

}  // namespace facetry
