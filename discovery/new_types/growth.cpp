#include "discovery/new_types/growth.h"

#include <algorithm>

#include "discovery/features/rivalry.h"
#include "discovery/linking/linking.h"
#include "discovery/linking/same_type.h"

namespace facetry {
namespace {

constexpr std::size_t kNucleusSize = 5;
constexpr float kLeastLinkToCluster = 0.03F;

/// Returns [nodes, clusters]: each member's score, as a share of its cluster's best.
Matrix standing_in(std::span<const Cluster> clusters, int nodes) {
  Matrix standing = Matrix::Zero(nodes, std::ssize(clusters));
  for (int i = 0; i < standing.cols(); ++i) {
    for (const ScoredNode member : clusters[i].members)
      standing(member.node, i) = member.score / clusters[i].members[0].score;
  }
  return standing;
}

}  // namespace

std::vector<int> nucleus_of(const Cluster& cluster, const CandidateGraph& graph) {
  const SparseMatrix& shares = graph.encounters.overlapping;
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

LinkEvidence membership_evidence(std::span<const Cluster> clusters, const CandidateGraph& graph,
                                 const FeatureTable& novelty_features, const LinkModel& model,
                                 std::uint64_t seed) {
  TypeMembers nuclei;
  for (const Cluster& cluster : clusters) nuclei.push_back(nucleus_of(cluster, graph));
  TypeMembers members = graph.candidates.values_by_type();
  members.insert(members.end(), nuclei.begin(), nuclei.end());
  const Matrix all_probabilities = predict_types(graph, members, model, seed).probabilities;
  const Matrix probabilities = all_probabilities.rightCols(std::ssize(clusters));
  const Matrix standing = standing_in(clusters, graph.size());

  LinkEvidence links;
  for (int node = 0; node < graph.size(); ++node) {
    if (graph.candidates.spans[node].document_frequency == 0 || graph.features["is_a_name"][node] > 0)
      continue;
    for (int cluster = 0; cluster < probabilities.cols(); ++cluster) {
      if (standing(node, cluster) == 0 && probabilities(node, cluster) < kLeastLinkToCluster) continue;
      links.nodes.push_back(node);
      links.types.push_back(cluster);
    }
  }
  FeatureTable of_nodes = novelty_features;
  of_nodes.add("novelty", model.novelty.logits(novelty_features));
  of_nodes.add("known_type", best_of_rows(all_probabilities.leftCols(graph.candidates.types())));
  of_nodes.add("grown.", rivalry_features(graph, logit(best_of_rows(all_probabilities))));
  links.features = of_nodes.rows(links.nodes);

  const Matrix in_nucleus = membership(graph, nuclei);
  const Anchors anchors(graph, nuclei, probabilities);
  LinkColumns columns(links, anchors);
  columns.add_compared("link", probabilities);
  columns.add(
      "link.logit",
      logit(probabilities.reshaped()).cwiseMin(3).reshaped(probabilities.rows(), probabilities.cols()));
  columns.add("in_nucleus", in_nucleus);
  columns.add("in_branch", standing.array().ceil());
  columns.add("standing", standing);
  columns.add("expected_size", probabilities.colwise().sum().array().log().replicate(graph.size(), 1));
  columns.add("branch_size", standing.array().ceil().colwise().sum().log().replicate(graph.size(), 1));
  columns.add_similarity(
      "alike", same_type_probabilities(graph, model.same_type, all_indices(graph.size()), anchors.nodes()));
  const Surroundings around = strongest_around(graph, probabilities);
  for (std::size_t i = 0; i < around.size(); ++i) columns.add(kPlacementNames[i], around[i]);
  return links;
}

}  // namespace facetry
