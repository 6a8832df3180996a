#pragma once

#include <span>
#include <vector>

#include "catalog/answer.h"
#include "keywords/vocabulary.h"

namespace facetry {

/// Answers by different people that cannot all hold, oldest first.
using Conflict = std::vector<Answer>;

/// An answer, and the same person's later one that says otherwise.
struct Overturning {
  Answer earlier;
  Answer later;
};

/// What one category's answers come to.
struct Ruling {
  std::vector<Answer> agreed;  ///< Oldest first.
  std::vector<Conflict> conflicts;
  std::vector<Overturning> overturned;
};

/// Of answers on one matter, a person's later one replaces their earlier one, unless that answered another
/// question, for a narrower subtree. A settlement replaces all before it. `answers` hold in the category,
/// oldest first.
Ruling weigh_answers(std::span<const Answer> answers, Vocabulary& vocabulary);

}  // namespace facetry
