#pragma once

#include <string>
#include <vector>

#include "project/project.h"

namespace facetry {

/// The progress of each category in a subtree that is searched or has answers.
std::vector<CategoryProgress> progress_in(Project& project, const CategoryPath& subtree);

/// Finds the answers that have no effect. Every command uses this function, so that their counts agree.
IdleAnswers find_idle_answers(Project& project, const CategoryPath& subtree = {});

/// Applies renamings to the answers, and returns how many changed. Throws InputError if an answer would no
/// longer match the reports.
int remap(Project& project, std::span<const Renaming> renamings);

/// Makes an answer prevail over all that disagree with it, by a new answer from `by`, which it returns.
/// Throws InputError if there is no such answer.
Answer settle_conflict(Project& project, std::int64_t number, const std::string& by);

}  // namespace facetry
