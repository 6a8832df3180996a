#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/answers/sheet.h"
#include "labelling/strategy.h"
#include "project/project.h"

namespace facetry {

struct QueueOptions {
  std::size_t size = 0;     ///< The most questions for each category.
  std::size_t total = 0;    ///< The most questions in all.
  std::string person = {};  ///< A named person may be asked what others have skipped.
  Strategy strategy = Strategy::gain;
  std::uint32_t seed = 0;
  std::vector<Question> withheld = {};  ///< These questions count as reserved.
};

/// Returns one category's next questions, best first, leaving out those that are answered or reserved.
std::vector<Pick> next_questions(Project& project, const CategoryState& state, const QueueOptions& options);

/// Makes a sheet of the best questions of several categories, sorted by category and type.
Sheet compose_round(Project& project, std::span<const std::string> categories, const QueueOptions& options);

}  // namespace facetry
