#pragma once

#include <span>
#include <vector>

#include "catalog/answer.h"
#include "keywords/vocabulary.h"

namespace facetry {

/// Answers by different people that cannot all hold, oldest first.
using Conflict = std::vector<Answer>;

/// What one category's answers come to.
struct Ruling {
  std::vector<Answer> agreed;  ///< Oldest first.
  std::vector<Conflict> conflicts;
};

/// Of answers on one matter, a person's later one replaces their earlier one, unless that answered another
/// question, for a narrower subtree. A settlement replaces all before it. `answers` hold in the category,
/// oldest first.
Ruling weigh_answers(std::span<const Answer> answers, Vocabulary& vocabulary);

}  // namespace facetry
