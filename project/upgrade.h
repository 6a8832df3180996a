#pragma once

#include <filesystem>

// Version 0.1 had no `state` folder. It kept the taxonomy, the listings and the options in its cache, and
// copies of what `tag` was given beside the models.
namespace facetry {

/// Whether the folder is from that version, and can be written.
bool needs_upgrade(const std::filesystem::path& project);

/// Makes the state from what can be read of all that. The project must be locked.
void upgrade_folder(const std::filesystem::path& project);

}  // namespace facetry
