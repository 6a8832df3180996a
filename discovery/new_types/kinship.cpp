#include "discovery/new_types/kinship.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "discovery/linking/same_type.h"

namespace facetry {
namespace {

constexpr std::size_t kMembersCompared = 12;
constexpr float kLikelyKin = 0.5F;
/// Two groups that would get the same name are one type to a taxonomist, unless the scorer all but rules it
/// out.
constexpr float kKinshipOfNamesakes = 0.6F;
constexpr float kRuledOut = 0.02F;

std::vector<int> leading_nodes(const Cluster& cluster) {
  std::vector<int> nodes;
  for (const ScoredNode member : cluster.members | std::views::take(kMembersCompared))
    nodes.push_back(member.node);
  return nodes;
}

/// Describes a cluster and another group by the means of their members' pair features, and by their meanings.
FeatureTable pair_features(const CandidateGraph& graph, std::span<const int> cluster,
                           std::span<const int> other, const Scorer& same_type) {
  const FeatureTable pairs = same_type_features(graph, cluster, other);
  FeatureTable table;
  const auto add = [&](const std::string& name, float value) { table.add(name, Vector::Constant(1, value)); };
  for (const std::string& name : pairs.names()) add(name, pairs[name].mean());
  const Vector probabilities = sigmoid(same_type.logits(pairs));
  add("same_type", probabilities.mean());
  add("same_type.most", probabilities.maxCoeff());
  const Vector own_types = graph.type_probabilities(cluster, Eigen::all).colwise().mean();
  const Vector other_types = graph.type_probabilities(other, Eigen::all).colwise().mean();
  add("shared_types", own_types.cwiseSqrt().dot(other_types.cwiseSqrt()));
  add("like_types", own_types.normalized().dot(other_types.normalized()));
  add("encoder.ran", graph.features["encoder.ran"][0]);
  add("members_compared", std::log(static_cast<float>(cluster.size())));
  return table;
}

/// Returns the encoder's type for each known type, by its name, and then for each cluster, by its members. It
/// is -1 where a name means none in particular, or the encoder did not run.
std::vector<int> encoder_types(std::span<const Cluster> clusters, const CandidateGraph& graph) {
  std::vector<int> types;
  const auto add = [&](const Eigen::RowVectorXf& probabilities, float least) {
    int likeliest = 0;
    types.push_back(probabilities.maxCoeff(&likeliest) > least ? likeliest : -1);
  };
  for (const auto named : graph.types_named.rowwise()) add(named, 0.5F);
  for (const Cluster& cluster : clusters)
    add(graph.type_probabilities(leading_nodes(cluster), Eigen::all).colwise().mean(), 0);
  return types;
}

/// Returns [clusters, known types + clusters]: the probability that a cluster repeats a type or an earlier
/// one.
Matrix kinship_of(std::span<const Cluster> clusters, const CandidateGraph& graph,
                  const Matrix& known_probabilities, const LinkModel& model) {
  const int known = graph.candidates.types();
  Matrix kinship = Matrix::Zero(std::ssize(clusters), known + std::ssize(clusters));
  const LinkEvidence pairs = kinship_evidence(clusters, graph, known_probabilities, model);
  if (pairs.nodes.empty()) return kinship;
  const Vector probabilities = sigmoid(model.kinship.logits(pairs.features));
  const std::vector<int> types = encoder_types(clusters, graph);
  for (int pair = 0; pair < probabilities.size(); ++pair) {
    const int other = types[pairs.types[pair]];
    const bool are_namesakes =
        other >= 0 && other == types[known + pairs.nodes[pair]] && probabilities[pair] > kRuledOut;
    kinship(pairs.nodes[pair], pairs.types[pair]) =
        std::max(probabilities[pair], are_namesakes ? kKinshipOfNamesakes : 0);
  }
  return kinship;
}

}  // namespace

LinkEvidence kinship_evidence(std::span<const Cluster> clusters, const CandidateGraph& graph,
                              const Matrix& known_probabilities, const LinkModel& model) {
  const int known = graph.candidates.types();
  TypeMembers groups = graph.candidates.values_by_type();
  for (std::vector<int>& group : groups) group.resize(std::min(group.size(), kMembersCompared));
  std::ranges::transform(clusters, std::back_inserter(groups), leading_nodes);

  LinkEvidence pairs;
  std::vector<FeatureTable> rows;
  for (int cluster = 0; cluster < std::ssize(clusters); ++cluster) {
    const std::vector<int>& members = groups[known + cluster];
    for (int other = 0; other < known + cluster; ++other) {
      if (groups[other].empty()) continue;
      pairs.nodes.push_back(cluster);
      pairs.types.push_back(other);
      FeatureTable& row = rows.emplace_back(pair_features(graph, members, groups[other], model.same_type));
      const bool is_known = other < known;
      const float linked = is_known ? known_probabilities(members, other).mean() : 0;
      row.add("is_known", Vector::Constant(1, is_known ? 1 : 0));
      row.add("linked", Vector::Constant(1, std::sqrt(linked)));
      row.add("score", logit(Vector::Constant(1, clusters[cluster].score)));
    }
  }
  for (const std::string& name : rows.empty() ? std::vector<std::string>() : rows.front().names())
    pairs.features.add(
        name, Vector::NullaryExpr(std::ssize(rows), [&](Eigen::Index i) { return rows[i][name][0]; }));
  return pairs;
}

std::vector<Cluster> join_kin(std::vector<Cluster> clusters, const CandidateGraph& graph,
                              const Matrix& known_probabilities, const LinkModel& model) {
  const int known = graph.candidates.types();
  if (model.kinship.head.members.empty()) return clusters;
  Matrix kinship = kinship_of(clusters, graph, known_probabilities, model);
  for (int i = 0; i < std::ssize(clusters); ++i) {
    int kin = 0;
    const float probability = kinship.row(i).maxCoeff(&kin);
    if (probability <= kLikelyKin) continue;
    std::vector<ScoredNode> members = std::exchange(clusters[i].members, {});
    // Later clusters that repeat this one follow it.
    kinship.col(kin) = kinship.col(kin).cwiseMax(kinship.col(known + i));
    kinship.col(known + i).setZero();
    if (kin < known) continue;
    for (ScoredNode& member : members) member.score *= probability;
    std::vector<ScoredNode>& home = clusters[kin - known].members;
    home.insert(home.end(), members.begin(), members.end());
    std::ranges::stable_sort(home, std::greater(), &ScoredNode::score);
  }
  std::erase_if(clusters, [](const Cluster& cluster) { return cluster.members.empty(); });
  return clusters;
}

}  // namespace facetry
