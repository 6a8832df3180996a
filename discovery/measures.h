#pragma once

#include <vector>

#include "discovery/anchors.h"
#include "discovery/candidates.h"
#include "discovery/growth.h"

namespace facetry {

// `45 Nm` and `18 V` are written alike and stand in like places, so that only their units tell them apart.

/// [nodes, types]: what to take off the logit of a link. Where all of a type's members are measurements, a
/// measurement of something else is ruled out. Where none has a digit, a number or a code is doubted.
Matrix doubts_of_form(const Candidates& candidates, const TypeMembers& members);

/// A cluster that holds measurements of several things becomes one cluster for each. Clusters of fewer than
/// two members go, and the most promising come first.
std::vector<Cluster> split_by_measure(const std::vector<Cluster>& clusters, const Candidates& candidates);

}  // namespace facetry
