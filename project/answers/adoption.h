#pragma once

#include "project/project.h"

namespace facetry {

/// Updates the answers if the user's taxonomy has changed. Categories and types that kept their id under a
/// new name are renamed, and accepted values are marked as adopted or removed. Returns how many answers were
/// renamed.
int follow_taxonomy(Project& project);

}  // namespace facetry
