#include "discovery/linking.h"

namespace facetry {

Matrix predict_types(const Network& network, const TypeMembers& members, const LinkModel& model,
                     std::uint64_t seed) {
  if (members.empty()) return Matrix::Zero(network.size(), 0);
  const LinkEvidence evidence =
      link_evidence(network, members, model.same_type, !model.without.contains(Part::gcn), seed);
  const Vector first = model.link.logits(evidence.features);
  const Vector second =
      model.relink.logits(relink_features(network, members, evidence, first, model.same_type));
  return link_chances(network, members, evidence, second);
}

}  // namespace facetry
