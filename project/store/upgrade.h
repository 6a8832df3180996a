#pragma once

#include <filesystem>

#include "project/store/answer_store.h"
#include "project/store/state.h"

// Version 0.1 had no `state` folder. It kept the taxonomy, the listings and the options in its cache, and
// copies of what `tag` was given beside the models.
namespace facetry {

/// Whether the folder is from version 0.1, and can be written.
bool needs_upgrade(const std::filesystem::path& project);

/// Builds the state from whatever version 0.1 left readable. The project must be locked.
void upgrade_folder(const std::filesystem::path& project, AnswerStore& answers);

/// Infers the members of pools, which version 0.1 did not record. A category that had no listings of its own
/// is taken for a member of the searched category directly above it.
void note_old_members(const State& state, std::span<const std::string> categories, AnswerStore& answers);

}  // namespace facetry
