#include "eval/training/training_sets.h"

#include <algorithm>
#include <map>

#include "discovery/linking/same_type.h"

namespace facetry {
namespace {

template <typename Holds>
Vector indicator(Eigen::Index size, Holds holds) {
  return Vector::NullaryExpr(size, [&](Eigen::Index i) { return holds(i) ? 1.0F : 0.0F; });
}

}  // namespace

Vector TrainingSetBuilder::weights() const {
  return Vector::NullaryExpr(std::ssize(judgements_),
                             [&](Eigen::Index span) { return judgements_[span].weight; });
}

TrainingSet TrainingSetBuilder::value_set(const FeatureTable& features) {
  const Vector truth =
      indicator(std::ssize(judgements_), [&](auto span) { return !judgements_[span].types.empty(); });
  return make_training_set(features, truth, weights(), {features["voices"], 2500}, random_);
}

TrainingSet TrainingSetBuilder::same_type_set(const CandidateGraph& graph) {
  constexpr int kValuesOfAType = 6;  // The cap keeps the large types from drowning out the small.
  const std::vector<int> shuffled = random_.permutation(graph.size());
  std::map<std::string, int> taken;
  std::vector<int> nodes;
  for (const int node : shuffled) {
    if (!judgements_[node].types.empty() && taken[*judgements_[node].types.begin()]++ < kValuesOfAType)
      nodes.push_back(node);
  }
  const Eigen::Index size = std::ssize(nodes);
  const Vector truth = indicator(size * size, [&](auto pair) {
    return std::ranges::any_of(judgements_[nodes[pair / size]].types, [&](const std::string& type) {
      return judgements_[nodes[pair % size]].types.contains(type);
    });
  });
  const Vector once = indicator(size * size, [&](auto pair) { return pair / size < pair % size; });
  return make_training_set(same_type_features(graph, nodes, nodes), truth, once, {once, 1200}, random_);
}

TrainingSet TrainingSetBuilder::link_set(const LinkEvidence& links) {
  const Vector truth = indicator(std::ssize(links.nodes), [&](auto link) {
    return judgements_[links.nodes[link]].types.contains(category_->types[links.types[link]].name);
  });
  // A taxonomist cares for each type, so the few values of a small one count for more.
  Vector values = Vector::Zero(std::ssize(category_->types));
  for (int link = 0; link < truth.size(); ++link) values[links.types[link]] += truth[link];
  const Vector emphasis = (values.array().max(3) / 20).pow(-0.45F);
  return make_training_set(links.features, truth, weights()(links.nodes),
                           {links.features["same_type"].array().sqrt() + 0.05F, 1200, emphasis(links.types)},
                           random_);
}

TrainingSet TrainingSetBuilder::novelty_set(const FeatureTable& features) {
  const Vector truth = indicator(std::ssize(judgements_), [&](auto node) {
    const auto is_its_type = [&](const AttributeType& type) {
      return judgements_[node].types.contains(type.name);
    };
    return !judgements_[node].types.empty() && std::ranges::none_of(category_->types, is_its_type);
  });
  return make_training_set(features, truth, weights(), {Vector::Ones(truth.size()), 1000}, random_);
}

std::map<std::string, float> TrainingSetBuilder::hidden_types() const {
  std::map<std::string, float> hidden;
  for (const Judgement& judgement : judgements_) {
    for (const std::string& type : judgement.types) ++hidden[type];
  }
  for (const AttributeType& type : category_->types) hidden.erase(type.name);
  return hidden;
}

TrainingSetBuilder::TypeMatch TrainingSetBuilder::best_match(
    std::span<const ScoredNode> members, const std::map<std::string, float>& hidden) const {
  std::map<std::string, float> right;
  float size = 0;
  for (const ScoredNode member : members) {
    size += judgements_[member.node].weight;
    for (const std::string& type : judgements_[member.node].types) ++right[type];
  }
  TypeMatch best;
  for (const auto& [type, values] : hidden) {
    const float f1 = std::min(2 * right[type] / (size + std::max(values, 3.0F)), 1.0F);
    if (f1 > best.f1) best = {type, f1};
  }
  return best;
}

/// A branch's truth is its F1 against the hidden type that it matches best, raised a little to favour whole
/// types.
TrainingSet TrainingSetBuilder::new_type_set(const Branches& branches) {
  const std::map<std::string, float> hidden = hidden_types();
  const Vector f1 = Vector::NullaryExpr(std::ssize(branches.members), [&](Eigen::Index branch) {
    return best_match(branches.members[branch], hidden).f1;
  });
  const Vector ones = Vector::Ones(f1.size());
  return {branches.features.names(), branches.features.matrix(), f1.array().pow(1.3F), ones, ones};
}

/// Only the clusters that match a hidden type give rows, and each such cluster weighs about as much as
/// another.
TrainingSet TrainingSetBuilder::member_set(std::span<const Cluster> clusters, const LinkEvidence& links) {
  constexpr float kLeastMatch = 0.12F;
  const std::map<std::string, float> hidden = hidden_types();
  std::vector<TypeMatch> matches;
  for (const Cluster& cluster : clusters) matches.push_back(best_match(cluster.members, hidden));
  const Eigen::Index size = std::ssize(links.nodes);
  const Vector truth = indicator(size, [&](auto link) {
    return judgements_[links.nodes[link]].types.contains(matches[links.types[link]].type);
  });
  const Vector is_matched =
      indicator(size, [&](auto link) { return matches[links.types[link]].f1 >= kLeastMatch; });
  const Vector emphasis = (-0.5F * links.features["expected_size"]).array().exp();
  return make_training_set(links.features, truth, is_matched.cwiseProduct(weights()(links.nodes)),
                           {is_matched, 1000, emphasis}, random_);
}

}  // namespace facetry
