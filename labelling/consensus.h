#pragma once

#include <span>
#include <vector>

#include "catalog/answer.h"
#include "keywords/words/vocabulary.h"

namespace facetry {

/// One category's answers, sorted into those that stand and those that conflict.
struct Consensus {
  std::vector<Answer> agreed;  ///< The undisputed answers, oldest first.
  std::vector<Conflict> conflicts;
  std::vector<Overturning> overturned;
};

/// Finds the consensus of the `answers` that apply to a category, given oldest first. A person's later answer
/// on a claim replaces their earlier one, unless the earlier one answered another question for a narrower
/// subtree. A settlement replaces all earlier answers on its claim.
Consensus weigh_answers(std::span<const Answer> answers, Vocabulary& vocabulary);

}  // namespace facetry
