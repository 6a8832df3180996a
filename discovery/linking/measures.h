#pragma once

#include <vector>

#include "discovery/features/candidates.h"
#include "discovery/linking/anchors.h"
#include "discovery/new_types/growth.h"

namespace facetry {

// `45 Nm` and `18 V` are written alike and stand in like places, so that only their units tell them apart.

/// Adds whether a node measures something else than a type whose members are all measurements, and whether it
/// has a digit where no member does.
void add_form_evidence(LinkColumns& columns, const Candidates& candidates, const TypeMembers& members);

/// Splits a cluster that holds measurements of several quantities into one cluster for each. Drops clusters
/// of fewer than two members, and puts the most promising first.
std::vector<Cluster> split_by_measure(const std::vector<Cluster>& clusters, const Candidates& candidates);

}  // namespace facetry
