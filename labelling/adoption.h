#pragma once

#include "labelling/project.h"

namespace facetry {

/// Notes which accepted values the team's taxonomy has taken in, and which it has dropped since. A value also
/// counts as dropped if the taxonomy has at least half of those that were exported with it, but not this one.
void note_adoptions(Project& project);

}  // namespace facetry
