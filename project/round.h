#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "catalog/sheet.h"
#include "labelling/strategy.h"
#include "project/project.h"

namespace facetry {

struct RoundOptions {
  std::size_t size = 0;     ///< At most this many questions for each category, and
  std::size_t total = 0;    ///< at most this many in all.
  std::string person = {};  ///< May be asked what others have skipped.
  Strategy strategy = Strategy::gain;
  std::uint32_t seed = 0;
  std::vector<Question> withheld = {};  ///< As if they were reserved.
};

/// One category's next questions, best first. None has been answered or is reserved.
std::vector<Pick> next_questions(Project& project, const CategoryState& state, const RoundOptions& options);

/// The best of several categories' next questions, by category and type.
Sheet compose_round(Project& project, std::span<const std::string> categories, const RoundOptions& options);

}  // namespace facetry
