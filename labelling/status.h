#pragma once

#include <string>
#include <vector>

#include "labelling/project.h"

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
  std::vector<Conflict> conflicts = {};
  std::vector<Unmatched> unmatched = {};
};

CategoryStatus status_of(Project& project, const CategoryState& state);

/// The answers given in `subtree` whose category has not been searched, has lost its listings, or has
/// left their `applies_to`.
std::vector<Unmatched> answers_without_a_category(Project& project, const CategoryPath& subtree);

/// Returns how many answers changed. Throws InputError if that would take any away from the reports.
int remap(Project& project, std::span<const Renaming> renamings);

/// Makes an answer prevail over all that disagree with it, by a new answer from `by`, which it returns.
/// Throws InputError if there is no such answer.
Answer settle_conflict(Project& project, std::int64_t number, const std::string& by);

}  // namespace facetry
