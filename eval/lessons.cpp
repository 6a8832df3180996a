#include "eval/lessons.h"

#include <algorithm>
#include <map>

#include "discovery/same_type.h"

namespace facetry {
namespace {

template <typename Holds>
Vector indicator(Eigen::Index size, Holds holds) {
  return Vector::NullaryExpr(size, [&](Eigen::Index i) { return holds(i) ? 1.0F : 0.0F; });
}

}  // namespace

Vector Teacher::weights() const {
  return Vector::NullaryExpr(std::ssize(verdicts_),
                             [&](Eigen::Index span) { return verdicts_[span].weight; });
}

Lesson Teacher::value_lesson(const FeatureTable& features) {
  const Vector truth =
      indicator(std::ssize(verdicts_), [&](auto span) { return !verdicts_[span].types.empty(); });
  return make_lesson(features, truth, weights(), {features["voices"], 2500}, random_);
}

Lesson Teacher::same_type_lesson(const Network& network) {
  constexpr int kValuesOfAType = 6;  // So that the large types do not drown the small.
  std::vector<int> shuffled = all_indices(network.size());
  std::ranges::shuffle(shuffled, random_);
  std::map<std::string, int> taken;
  std::vector<int> nodes;
  for (const int node : shuffled) {
    if (!verdicts_[node].types.empty() && taken[*verdicts_[node].types.begin()]++ < kValuesOfAType)
      nodes.push_back(node);
  }
  const Eigen::Index size = std::ssize(nodes);
  const Vector truth = indicator(size * size, [&](auto pair) {
    return std::ranges::any_of(verdicts_[nodes[pair / size]].types, [&](const std::string& type) {
      return verdicts_[nodes[pair % size]].types.contains(type);
    });
  });
  const Vector once = indicator(size * size, [&](auto pair) { return pair / size < pair % size; });
  return make_lesson(same_type_features(network, nodes, nodes), truth, once, {once, 1200}, random_);
}

Lesson Teacher::link_lesson(const LinkEvidence& links) {
  const Vector truth = indicator(std::ssize(links.nodes), [&](auto link) {
    return verdicts_[links.nodes[link]].types.contains(category_->types[links.types[link]].name);
  });
  // A taxonomist cares for each type, so the few values of a small one count for more.
  Vector values = Vector::Zero(std::ssize(category_->types));
  for (int link = 0; link < truth.size(); ++link) values[links.types[link]] += truth[link];
  const Vector emphasis = (values.array().max(3) / 20).pow(-0.45F);
  return make_lesson(links.features, truth, weights()(links.nodes),
                     {links.features["same_type"].array().sqrt() + 0.05F, 1200, emphasis(links.types)},
                     random_);
}

Lesson Teacher::novelty_lesson(const FeatureTable& features) {
  const Vector truth = indicator(std::ssize(verdicts_), [&](auto node) {
    const auto is_its_type = [&](const AttributeType& type) {
      return verdicts_[node].types.contains(type.name);
    };
    return !verdicts_[node].types.empty() && std::ranges::none_of(category_->types, is_its_type);
  });
  return make_lesson(features, truth, weights(), {Vector::Ones(truth.size()), 1000}, random_);
}

std::map<std::string, float> Teacher::hidden_types() const {
  std::map<std::string, float> hidden;
  for (const Verdict& verdict : verdicts_) {
    for (const std::string& type : verdict.types) ++hidden[type];
  }
  for (const AttributeType& type : category_->types) hidden.erase(type.name);
  return hidden;
}

Teacher::Match Teacher::best_match(std::span<const ScoredNode> members,
                                   const std::map<std::string, float>& hidden) const {
  std::map<std::string, float> right;
  float size = 0;
  for (const ScoredNode member : members) {
    size += verdicts_[member.node].weight;
    for (const std::string& type : verdicts_[member.node].types) ++right[type];
  }
  Match best;
  for (const auto& [type, values] : hidden) {
    const float f1 = std::min(2 * right[type] / (size + std::max(values, 3.0F)), 1.0F);
    if (f1 > best.f1) best = {type, f1};
  }
  return best;
}

/// A branch's truth is its F1 against the hidden type that it matches best, raised a little to favour whole
/// types.
Lesson Teacher::new_type_lesson(const Branches& branches) {
  const std::map<std::string, float> hidden = hidden_types();
  const Vector f1 = Vector::NullaryExpr(std::ssize(branches.members), [&](Eigen::Index branch) {
    return best_match(branches.members[branch], hidden).f1;
  });
  const Vector ones = Vector::Ones(f1.size());
  return {branches.features.names(), branches.features.matrix(), f1.array().pow(1.3F), ones, ones};
}

/// Only the clusters that match a hidden type teach, each about as much as another.
Lesson Teacher::member_lesson(std::span<const Cluster> clusters, const LinkEvidence& links) {
  constexpr float kLeastMatch = 0.12F;
  const std::map<std::string, float> hidden = hidden_types();
  std::vector<Match> matches;
  for (const Cluster& cluster : clusters) matches.push_back(best_match(cluster.members, hidden));
  const Eigen::Index size = std::ssize(links.nodes);
  const Vector truth = indicator(size, [&](auto link) {
    return verdicts_[links.nodes[link]].types.contains(matches[links.types[link]].type);
  });
  const Vector teaches =
      indicator(size, [&](auto link) { return matches[links.types[link]].f1 >= kLeastMatch; });
  const Vector emphasis = (-0.5F * links.features["expected_size"]).array().exp();
  return make_lesson(links.features, truth, teaches.cwiseProduct(weights()(links.nodes)),
                     {teaches, 1000, emphasis}, random_);
}

}  // namespace facetry
