#pragma once

#include <list>

#include "tagging/crf_training.h"
#include "tagging/lesson.h"
#include "tagging/title_parser.h"

namespace facetry::tagging {

/// The examples that a category's CRF is trained on.
struct Exercises {
  std::vector<Example> own;
  std::vector<Example> of_others;
  std::vector<KnownPhrase> phrases;   ///< The lesson's, and those of its labelled titles.
  std::list<std::string> variations;  ///< The texts that were made up for them.
};

/// The labelled titles and the automatically labelled sample, and variations with other values in them. Each
/// example sees only part of the dictionary, so that the CRF learns to find the values that it lacks.
Exercises exercises_for(const Lesson& lesson, std::span<const Listing> sample, const Usage& usage,
                        TitleParser& parser, WordBook& book);

}  // namespace facetry::tagging
