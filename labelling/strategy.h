#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "catalog/category.h"
#include "facetry/labelling.h"
#include "keywords/words/wordnet.h"
#include "labelling/questions.h"

namespace facetry {

struct PickOptions {
  Strategy strategy = Strategy::gain;
  std::size_t count = 20;
  std::uint32_t seed = 0;
};

struct Pick {
  CandidateQuestion candidate;
  float worth = 0;  ///< Comparable between categories, under one strategy.
};

/// Returns the best questions of one category, best first. None is a near-duplicate of another, or of one in
/// `asked`. The `types` include what was accepted.
std::vector<Pick> pick_questions(std::vector<CandidateQuestion> candidates,
                                 std::span<const AttributeType> types, std::span<const Question> asked,
                                 const WordNet& wordnet, const PickOptions& options);

}  // namespace facetry
