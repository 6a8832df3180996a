#include "discovery/new_types/new_types.h"

#include <algorithm>
#include <cmath>

#include "discovery/linking/measures.h"
#include "discovery/linking/same_type.h"
#include "discovery/new_types/novelty.h"

namespace facetry {
namespace {

constexpr std::size_t kMostNewTypes = 20;
/// A branch that is expected to match a missing type less well than this is not worth a taxonomist's time.
constexpr float kLeastPromise = 0.03F;
constexpr float kSameTypeOfOneCluster = 0.35F;

/// Keeps the best members, as many as give the greatest expected F1 against the whole type.
void trim_members(std::vector<ScoredNode>& members) {
  std::ranges::stable_sort(members, std::greater(), &ScoredNode::score);
  float expected_size = 0;
  for (const ScoredNode member : members) expected_size += member.score;
  float right = 0;
  float best = 0;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < members.size(); ++i) {
    right += members[i].score;
    const float f1 = right / (static_cast<float>(i + 1) + expected_size);
    if (f1 > best) std::tie(best, kept) = std::pair(f1, i + 1);
  }
  members.resize(kept);
}

}  // namespace

std::vector<Cluster> choose_branches(const Branches& branches, const CandidateGraph& graph,
                                     const LinkModel& model) {
  const Vector promise = sigmoid(model.new_type.logits(branches.features));
  std::vector<Cluster> chosen;
  std::vector<bool> taken(graph.size());
  for (const int branch : highest(promise, promise.size())) {
    if (chosen.size() == kMostNewTypes || promise[branch] < kLeastPromise) break;
    const Cluster next{branches.members[branch], promise[branch]};
    if (std::ranges::any_of(next.members, [&](ScoredNode member) { return taken[member.node]; })) continue;
    for (const ScoredNode member : next.members) taken[member.node] = true;
    const auto kin = std::ranges::find_if(chosen, [&](const Cluster& earlier) {
      const Matrix same_type = same_type_probabilities(graph, model.same_type, nucleus_of(earlier, graph),
                                                       nucleus_of(next, graph));
      return same_type.mean() > kSameTypeOfOneCluster;
    });
    Cluster& home = kin == chosen.end() ? chosen.emplace_back(Cluster{{}, next.score}) : *kin;
    home.members.insert(home.members.end(), next.members.begin(), next.members.end());
    std::ranges::stable_sort(home.members, std::greater(), &ScoredNode::score);
  }
  return chosen;
}

std::vector<Cluster> settle_members(std::vector<Cluster> clusters, const LinkEvidence& evidence,
                                    const CandidateGraph& graph, const LinkModel& model) {
  const Vector probabilities = sigmoid(model.member.logits(evidence.features));
  // A strong cluster has the first claim to a node that a weak one wants as much.
  const Vector claims = Vector::NullaryExpr(probabilities.size(), [&](Eigen::Index link) {
    return probabilities[link] * std::sqrt(clusters[evidence.types[link]].score);
  });
  for (Cluster& cluster : clusters) cluster.members.clear();
  std::vector<bool> taken = graph.candidates.known();
  for (const int link : highest(claims, claims.size())) {
    const int node = evidence.nodes[link];
    if (!taken[node]) clusters[evidence.types[link]].members.push_back({node, probabilities[link]});
    taken[node] = true;
  }
  for (Cluster& cluster : clusters) trim_members(cluster.members);
  return split_by_measure(clusters, graph.candidates);
}

std::vector<Cluster> find_new_types(const CandidateGraph& graph, const Matrix& known_probabilities,
                                    const LinkModel& model, std::uint64_t seed) {
  const FeatureTable features = novelty_features(graph, known_probabilities, model.same_type);
  std::vector<Cluster> clusters = choose_branches(cluster_unassigned(graph, features, model), graph, model);
  if (clusters.empty()) return {};
  const LinkEvidence links = membership_evidence(clusters, graph, features, model, seed);
  return join_kin(settle_members(std::move(clusters), links, graph, model), graph, known_probabilities,
                  model);
}

}  // namespace facetry
