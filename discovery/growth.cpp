#include "discovery/growth.h"

#include <algorithm>

#include "discovery/linking.h"
#include "discovery/rivalry.h"
#include "discovery/same_type.h"

namespace facetry {
namespace {

constexpr std::size_t kNucleusSize = 5;
constexpr float kLeastLinkToCluster = 0.03F;

/// [nodes, clusters]: each member's score, as a share of its cluster's best.
Matrix standing_in(std::span<const Cluster> clusters, int nodes) {
  Matrix standing = Matrix::Zero(nodes, std::ssize(clusters));
  for (int i = 0; i < standing.cols(); ++i) {
    for (const ScoredNode member : clusters[i].members)
      standing(member.node, i) = member.score / clusters[i].members[0].score;
  }
  return standing;
}

}  // namespace

std::vector<int> nucleus_of(const Cluster& cluster, const Network& network) {
  const SparseMatrix& shares = network.encounters.overlapping;
  std::vector<int> nucleus;
  for (const ScoredNode member : cluster.members) {
    const auto overlaps = [&](int other) {
      return std::max(shares.coeff(member.node, other), shares.coeff(other, member.node)) > 0.5F;
    };
    if (nucleus.size() < kNucleusSize && std::ranges::none_of(nucleus, overlaps))
      nucleus.push_back(member.node);
  }
  return nucleus;
}

LinkEvidence membership_evidence(std::span<const Cluster> clusters, const Network& network,
                                 const FeatureTable& novelty_features, const LinkModel& model,
                                 std::uint64_t seed) {
  TypeMembers nuclei;
  for (const Cluster& cluster : clusters) nuclei.push_back(nucleus_of(cluster, network));
  TypeMembers members = network.candidates.values_by_type();
  members.insert(members.end(), nuclei.begin(), nuclei.end());
  const Matrix all_chances = predict_types(network, members, model, seed).chances;
  const Matrix chances = all_chances.rightCols(std::ssize(clusters));
  const Matrix standing = standing_in(clusters, network.size());

  LinkEvidence links;
  for (int node = 0; node < network.size(); ++node) {
    for (int cluster = 0; cluster < chances.cols() && network.candidates.spans[node].voices > 0; ++cluster) {
      if (standing(node, cluster) == 0 && chances(node, cluster) < kLeastLinkToCluster) continue;
      links.nodes.push_back(node);
      links.types.push_back(cluster);
    }
  }
  FeatureTable of_nodes = novelty_features;
  of_nodes.add("novelty", model.novelty.logits(novelty_features));
  of_nodes.add("known_type", best_of_rows(all_chances.leftCols(network.candidates.types())));
  of_nodes.add("grown.", rivalry_features(network, logit(best_of_rows(all_chances))));
  links.features = of_nodes.rows(links.nodes);

  const Matrix in_nucleus = membership(network, nuclei);
  const Anchors anchors(network, nuclei, chances);
  LinkColumns columns(links, anchors);
  columns.add_compared("link", chances);
  columns.add("link.logit", logit(chances.reshaped()).cwiseMin(3).reshaped(chances.rows(), chances.cols()));
  columns.add("in_nucleus", in_nucleus);
  columns.add("in_branch", standing.array().ceil());
  columns.add("standing", standing);
  columns.add("expected_size", chances.colwise().sum().array().log().replicate(network.size(), 1));
  columns.add("branch_size", standing.array().ceil().colwise().sum().log().replicate(network.size(), 1));
  columns.add_likeness(
      "alike", same_type_chances(network, model.same_type, all_indices(network.size()), anchors.nodes()));
  const Surroundings around = strongest_around(network, chances);
  for (std::size_t i = 0; i < around.size(); ++i) columns.add(kPlacementNames[i], around[i]);
  return links;
}

}  // namespace facetry
