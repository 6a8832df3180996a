#include "discovery/new_types.h"

#include <algorithm>
#include <cmath>

#include "cluster/agglomerate.h"
#include "cluster/silhouette.h"
#include "discovery/linking.h"
#include "discovery/same_type.h"

namespace facetry {
namespace {

/// The core of a proposed type.
struct Nucleus {
  std::vector<ScoredNode> members;
  float promise = 0;
};

std::vector<Nucleus> find_nuclei(const Network& network, const Vector& novelty, const LinkModel& model) {
  std::vector<int> pool = highest(novelty, 300);
  std::erase_if(pool, [&](int node) { return novelty[node] < 0.1F; });
  const Matrix alike = same_type_chances(network, model.same_type, pool, pool);
  Matrix distances = 1 - alike.array();
  distances.diagonal().setZero();
  const Dendrogram tree = agglomerate(distances, Linkage::average);
  const std::vector<int> labels = cut_at(tree, 0.6F);
  std::vector<std::vector<int>> groups(pool.size());
  for (int i = 0; i < std::ssize(pool); ++i) groups[labels[i]].push_back(i);

  const Matrix overlapping = either_way(network.encounters.overlapping, pool, pool);
  const Vector chance = novelty(pool);
  std::vector<Nucleus> nuclei;
  for (const std::vector<int>& group : groups) {
    if (group.size() < 2) continue;
    const Matrix heard = 1 - overlapping(group, group).array();
    const Vector weights = chance(group);
    const Vector centrality =
        (alike(group, group).cwiseProduct(heard) * weights).array() / ((heard * weights).array() + 0.3F);
    const Vector scores = weights.cwiseProduct(centrality);
    Nucleus& nucleus = nuclei.emplace_back();
    std::vector<int> taken;
    for (const int i : highest(scores, scores.size())) {
      if (std::ranges::any_of(taken, [&](int other) { return heard(i, other) < 0.5F; })) continue;
      taken.push_back(i);
      if (nucleus.members.size() < 5) {
        nucleus.members.push_back({pool[group[i]], scores[i]});
        nucleus.promise +=
            scores[i] *
            std::pow(std::log(2.0F + static_cast<float>(network.candidates.spans[pool[group[i]]].voices)),
                     0.5F);
      }
    }
  }
  std::ranges::stable_sort(nuclei, std::greater(), &Nucleus::promise);
  if (nuclei.size() > 12) nuclei.resize(12);
  return nuclei;
}

/// Cuts members, best first, where the expected F1 against the whole type is greatest.
void trim_members(std::vector<ScoredNode>& members) {
  float expected_size = 0;
  for (const ScoredNode member : members) expected_size += member.score;
  float right = 0;
  float best = 0;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < members.size(); ++i) {
    right += members[i].score;
    const float f1 = right / (static_cast<float>(i + 1) + 1 * expected_size);
    if (f1 > best) std::tie(best, kept) = std::pair(f1, i + 1);
  }
  members.resize(kept);
}

}  // namespace

std::vector<Cluster> find_new_types(const Network& network, const Matrix& known_chances,
                                    const LinkModel& model, std::uint64_t seed) {
  Vector novelty = sigmoid(model.novelty.logits(novelty_features(network, known_chances)));
  const Vector linked = best_chances(known_chances);
  for (int node = 0; node < network.size(); ++node) {
    if (linked[node] > 0.8F || network.candidates.spans[node].voices == 0) novelty[node] = 0;
  }
  const std::vector<Nucleus> nuclei = find_nuclei(network, novelty, model);
  if (nuclei.empty()) return {};

  TypeMembers members = network.candidates.values_by_type();
  const int known_types = static_cast<int>(members.size());
  for (const Nucleus& nucleus : nuclei) {
    std::vector<int>& nodes = members.emplace_back();
    for (const ScoredNode member : nucleus.members) nodes.push_back(member.node);
  }
  const Matrix chances = predict_types(network, members, model, seed);
  std::vector<Cluster> clusters(nuclei.size());
  for (int node = 0; node < network.size(); ++node) {
    int type = 0;
    const float chance = chances.row(node).maxCoeff(&type);
    if (type >= known_types && novelty[node] > 0)
      clusters[type - known_types].members.push_back({node, chance});
  }
  for (std::size_t i = 0; i < clusters.size(); ++i) {
    std::ranges::stable_sort(clusters[i].members, std::greater(), &ScoredNode::score);
    trim_members(clusters[i].members);
    clusters[i].score = nuclei[i].promise;
  }
  return clusters;
}

}  // namespace facetry
