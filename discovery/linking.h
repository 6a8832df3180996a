#pragma once

#include <cstdint>

#include "discovery/anchors.h"
#include "discovery/link_columns.h"
#include "discovery/link_model.h"
#include "discovery/network.h"

namespace facetry {

/// For each node that is no member, its few likeliest types, with the evidence that the link scorer reads.
LinkEvidence link_evidence(const Network& network, const TypeMembers& members, const LinkModel& model,
                           std::uint64_t seed);

/// [nodes, types]: the chance of each link. It is 1 for members, and 0 for links that were not judged.
Matrix link_chances(const Network& network, const TypeMembers& members, const LinkEvidence& evidence,
                    const LinkModel& model);

struct Prediction {
  Matrix chances;
  Matrix learnt;  ///< As in the evidence.
};

/// Link prediction: the two steps together.
Prediction predict_types(const Network& network, const TypeMembers& members, const LinkModel& model,
                         std::uint64_t seed);

}  // namespace facetry
