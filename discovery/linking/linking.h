#pragma once

#include <cstdint>

#include "discovery/features/candidate_graph.h"
#include "discovery/linking/anchors.h"
#include "discovery/linking/link_columns.h"
#include "discovery/linking/link_model.h"

namespace facetry {

/// Chooses the few likeliest types of each node that is no member, and gathers the link scorer's features.
LinkEvidence link_evidence(const CandidateGraph& graph, const TypeMembers& members, const LinkModel& model,
                           std::uint64_t seed);

/// Returns each link's probability, [nodes, types]. It is 1 for members, and 0 for links that were not
/// scored.
Matrix link_probabilities(const CandidateGraph& graph, const TypeMembers& members,
                          const LinkEvidence& evidence, const LinkModel& model);

struct Prediction {
  Matrix probabilities;
  Matrix learnt;  ///< See `LinkEvidence::learnt`.
};

/// Predicts each node's types by `link_evidence` and then `link_probabilities`.
Prediction predict_types(const CandidateGraph& graph, const TypeMembers& members, const LinkModel& model,
                         std::uint64_t seed);

}  // namespace facetry
