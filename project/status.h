#pragma once

#include <string>
#include <vector>

#include "project/project.h"

namespace facetry {

/// How far a category's labelling has come.
struct CategoryStatus {
  std::string category;
  int accepted = 0;  ///< Answers given in the category itself, and still standing.
  int rejected = 0;
  int skipped = 0;
  int reserved = 0;
  int added_types = 0;
  float values_left = 0;  ///< How many of the open proposals are expected to be right.
  std::size_t conflicts = 0;
};

/// For each category in a subtree that is searched or has answers.
std::vector<CategoryStatus> statuses_of(Project& project, const CategoryPath& subtree);

/// The answers that have no effect. Every command counts and lists them from this.
struct IdleAnswers {
  std::vector<Conflict> conflicts;   ///< Each once, however many categories it spans.
  std::vector<Unmatched> unmatched;  ///< Their category, type or value is gone.
};

IdleAnswers idle_answers(Project& project, const CategoryPath& subtree = {});

/// Returns how many answers changed. Throws InputError if that would take any away from the reports.
int remap(Project& project, std::span<const Renaming> renamings);

/// Makes an answer prevail over all that disagree with it, by a new answer from `by`, which it returns.
/// Throws InputError if there is no such answer.
Answer settle_conflict(Project& project, std::int64_t number, const std::string& by);

}  // namespace facetry
