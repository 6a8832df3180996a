#pragma once

#include <span>
#include <string>
#include <vector>

#include "catalog/answer.h"
#include "keywords/vocabulary.h"
#include "store/category_state.h"

namespace facetry {

/// A question that the findings raise.
struct Prospect {
  Question question;
  float chance = 0;                          ///< That the answer is yes.
  float type_score = 1;                      ///< For a member, that of its proposed type.
  std::vector<std::string> similar_to = {};  ///< Known values or, for a member, other members.
  Status status = Status::review;
  int coverage_gain = 0;
  std::vector<std::string> more_examples = {};
  int passed_over = 0;  ///< For a member, how many others of its proposed type were skipped or are reserved.
};

/// One for each row of the category's reports, under the row's id.
std::vector<Prospect> prospects_of_rows(const CategoryState& state);

/// Those worth asking. None is about a phrase that is `answered` or otherwise `taken`. Spellings of one
/// synonym are one question, and so are the values of a numeric type that have one pattern, until that is
/// refused.
std::vector<Prospect> open_prospects(const CategoryState& state, std::span<const Question> answered,
                                     std::span<const Question> taken, Vocabulary& vocabulary);

}  // namespace facetry
