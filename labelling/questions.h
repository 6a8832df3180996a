#pragma once

#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "catalog/answer.h"
#include "catalog/category_state.h"
#include "facetry/review.h"
#include "keywords/spelling/patterns.h"
#include "keywords/words/vocabulary.h"

namespace facetry {

/// The phrases and patterns that some questions are about, which is the rule for "already answered". The
/// vocabulary must outlive this object.
class AskedSubjects {
 public:
  AskedSubjects(std::span<const Question> questions, Vocabulary& vocabulary);

  /// Returns whether this question's phrase was asked about, in any spelling and for any type. Questions
  /// about patterns do not count.
  [[nodiscard]] bool has(const Question& question) const;
  /// Returns whether this pattern was asked about for this type.
  [[nodiscard]] bool has(const std::string& type, const Pattern& pattern) const;

 private:
  Vocabulary* vocabulary_;
  std::set<std::string> keys_;
  std::set<std::pair<std::string, std::string>> patterns_;  ///< A type's comparable name and a pattern's key.
};

/// Returns a question for each row of the category's reports, with the row's id.
std::vector<CandidateQuestion> questions_of_rows(const CategoryState& state);

/// Returns the questions that are worth asking. None is about a phrase that is `answered` or otherwise
/// `taken`. The spellings of one synonym make one question. So do the values of a numeric type that share a
/// pattern, until that pattern is refused.
std::vector<CandidateQuestion> open_questions(const CategoryState& state, std::span<const Question> answered,
                                              std::span<const Question> taken, Vocabulary& vocabulary);

}  // namespace facetry
