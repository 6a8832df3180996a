#pragma once

#include <cstdint>
#include <vector>

#include "discovery/feature_table.h"
#include "discovery/link_model.h"
#include "discovery/network.h"

namespace facetry {

/// The nodes that are taken for values of each type, commonest first: the known types, and then any proposed.
using TypeMembers = std::vector<std::vector<int>>;

/// Links from nodes to types that are worth judging, and the evidence for each.
struct LinkEvidence {
  std::vector<int> nodes;
  std::vector<int> types;
  FeatureTable features;
};

/// For each node that is no member yet, its few likeliest types, judged by the members alone.
LinkEvidence link_evidence(const Network& network, const TypeMembers& members, const Scorer& same_type,
                           bool use_gcn, std::uint64_t seed);

/// The same links, with what a first judgement of them all adds: the likeliest new values stand beside the
/// members, and overlapping spans compete.
FeatureTable relink_features(const Network& network, const TypeMembers& members, const LinkEvidence& evidence,
                             const Vector& first_logits, const Scorer& same_type);

/// [nodes, types]: the chance of each link. It is 1 for members, and 0 for links that were not judged.
Matrix link_chances(const Network& network, const TypeMembers& members, const LinkEvidence& evidence,
                    const Vector& logits);

/// By node, the greatest in its row; 0 if there are no types.
Vector best_chances(const Matrix& chances);

/// Evidence that each node is a value of none of the types, but a value all the same.
FeatureTable novelty_features(const Network& network, const Matrix& chances);

}  // namespace facetry
