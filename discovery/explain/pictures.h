#pragma once

#include <cstdint>

#include "catalog/category.h"
#include "discovery/features/candidate_graph.h"
#include "discovery/linking/link_model.h"
#include "facetry/findings.h"

namespace facetry {

/// Gives each proposed type the dendrogram of its best members.
void add_member_trees(Findings& findings, const CandidateGraph& graph, const Scorer& same_type);

/// Maps each type's commonest known values and best proposals twice: by the GCN's inputs, and by its hidden
/// layer `learnt` [nodes, hidden]. The map is empty if no GCN was trained.
std::vector<MapPoint> map_values(const Category& category, const Findings& findings,
                                 const CandidateGraph& graph, const Matrix& learnt, std::uint64_t seed);

}  // namespace facetry
