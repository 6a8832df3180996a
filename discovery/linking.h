#pragma once

#include <cstdint>

#include "discovery/link_features.h"
#include "discovery/link_model.h"
#include "discovery/network.h"

namespace facetry {

/// Link prediction: [nodes, types], the calibrated chance that each node is a value of each type.
Matrix predict_types(const Network& network, const TypeMembers& members, const LinkModel& model,
                     std::uint64_t seed);

}  // namespace facetry
