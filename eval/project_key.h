#pragma once

#include <filesystem>
#include <vector>

#include "eval/answer_key.h"

namespace facetry {

/// Returns the categories of a project in which people have answered. Their known and accepted values are
/// right, their rejected phrases are wrong, and nothing else is judged. Throws InputError if there are none.
std::vector<SolvedCategory> read_answered_categories(const std::filesystem::path& folder);

}  // namespace facetry
