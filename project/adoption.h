#pragma once

#include "project/project.h"

namespace facetry {

/// Brings the answers in step with the team's taxonomy, if that has changed. They follow its ids to new
/// names, and note which accepted values it has taken in, and which it had and no longer has. Returns how
/// many answers were renamed.
int follow_taxonomy(Project& project);

}  // namespace facetry
