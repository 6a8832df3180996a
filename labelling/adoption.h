#pragma once

#include "labelling/project.h"

namespace facetry {

/// Notes which accepted values the team's taxonomy has taken in, and which it has dropped since. One that it
/// never had counts as dropped if it has taken in most of those that were exported with it.
void note_adoptions(Project& project);

}  // namespace facetry
