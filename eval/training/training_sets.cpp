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

/// How far to trust a key on a span. A phrase that it does not judge, or that a partial key lacks, is
/// unlabelled. Most such phrases are fragments, so they count as wrong, but less so as the encoder reads them
/// as `whole` values. Otherwise the model would learn to hide what is merely rare.
float trust_in(const Judgement& judgement, bool is_partial, float whole) {
  constexpr float kOfUnjudged = 0.15F;
  constexpr float kGapsOfPartialKey = 0.4F;
  if (!judgement.is_open) return 0;
  if (!judgement.is_judged) return kOfUnjudged * (1 - whole);
  const bool is_unlabelled = is_partial && judgement.types.empty() && !judgement.is_fragment;
  return is_unlabelled ? 1 - kGapsOfPartialKey * whole : 1;
}

}  // namespace

TrainingSetBuilder::TrainingSetBuilder(const Category& category, const Candidates& candidates,
                                       const FeatureTable& features, const SolvedCategory& solved,
                                       std::uint64_t seed)
    : category_(&category),
      judgements_(judge_spans(candidates, solved.answers)),
      weights_(features["encoder.whole"]),
      is_partial_(solved.is_partial),
      random_(seed) {
  for (int span = 0; span < weights_.size(); ++span)
    weights_[span] = trust_in(judgements_[span], is_partial_, weights_[span]);
}

std::vector<Rejection> TrainingSetBuilder::draw_rejections(const CandidateGraph& graph, int count) {
  constexpr float kShareAsked = 0.4F;
  std::vector<Rejection> rejections;
  for (const int node : highest(graph.features["value"], graph.size())) {
    if (std::ssize(rejections) == count) break;
    const Judgement& judgement = judgements_[node];
    if (!judgement.is_open || !judgement.is_judged || !judgement.types.empty() ||
        random_.unit() > kShareAsked)
      continue;
    rejections.push_back({node});
    weights_[node] = 0;
  }
  return rejections;
}

TrainingSet TrainingSetBuilder::discounted(TrainingSet set) const {
  constexpr float kWeightOfPartialKey = 0.5F;
  if (!is_partial_) return set;
  set.weight *= kWeightOfPartialKey;
  set.census.setZero();
  return set;
}

TrainingSet TrainingSetBuilder::value_set(const FeatureTable& features) {
  const Vector truth =
      indicator(std::ssize(judgements_), [&](auto span) { return !judgements_[span].types.empty(); });
  return discounted(make_training_set(features, truth, weights_, {features["voices"], 2500}, random_));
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
  const Vector emphasis = (values.array().max(3) / 20).pow(-0.7F);
  return discounted(make_training_set(
      links.features, truth, weights_(links.nodes),
      {links.features["same_type"].array().sqrt() + 0.05F, 1200, emphasis(links.types)}, random_));
}

TrainingSet TrainingSetBuilder::novelty_set(const FeatureTable& features) {
  const Vector truth = indicator(std::ssize(judgements_), [&](auto node) {
    const auto is_its_type = [&](const AttributeType& type) {
      return judgements_[node].types.contains(type.name);
    };
    return !judgements_[node].types.empty() && std::ranges::none_of(category_->types, is_its_type);
  });
  return discounted(
      make_training_set(features, truth, weights_, {Vector::Ones(truth.size()), 1000}, random_));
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
    size += weights_[member.node];
    for (const std::string& type : judgements_[member.node].types) ++right[type];
  }
  TypeMatch best;
  for (const auto& [type, values] : hidden) {
    // A branch can hold only so many of a large type's values. Growth finds the others.
    const float wanted = std::max(std::clamp<float>(values, 3, kMostOfAKind), right[type]);
    const float f1 = std::min(2 * right[type] / (size + wanted), 1.0F);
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
  // A branch that matches nothing may be a type that the key lacks, so it is trusted only as its members are.
  const Vector trust = Vector::NullaryExpr(f1.size(), [&](Eigen::Index branch) {
    float sum = 0;
    for (const ScoredNode member : branches.members[branch]) sum += weights_[member.node];
    return sum / static_cast<float>(branches.members[branch].size());
  });
  return discounted(
      {branches.features.names(), branches.features.matrix(), f1.array().pow(1.3F), trust, trust});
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
  return discounted(make_training_set(links.features, truth, is_matched.cwiseProduct(weights_(links.nodes)),
                                      {is_matched, 1000, emphasis}, random_));
}

std::string TrainingSetBuilder::main_type(std::span<const ScoredNode> members) const {
  constexpr float kLeastShare = 0.35F;
  std::map<std::string, float> counts;
  for (const ScoredNode member : members) {
    counts[""] += kLeastShare * weights_[member.node];
    for (const std::string& type : judgements_[member.node].types) ++counts[type];
  }
  return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
}

/// Two clusters that match no type of the key may still be of one type, so their pair gives no row.
TrainingSet TrainingSetBuilder::kinship_set(std::span<const Cluster> clusters, const LinkEvidence& pairs) {
  std::vector<std::string> types;
  types.reserve(category_->types.size() + clusters.size());
  for (const AttributeType& type : category_->types) types.push_back(type.name);
  for (const Cluster& cluster : clusters) types.push_back(main_type(cluster.members));
  const auto own = [&](Eigen::Index pair) { return types[category_->types.size() + pairs.nodes[pair]]; };
  const Eigen::Index size = std::ssize(pairs.nodes);
  const Vector truth = indicator(size, [&](auto pair) { return own(pair) == types[pairs.types[pair]]; });
  const Vector is_told = indicator(size, [&](auto pair) {
    return is_partial_ ? !own(pair).empty() && !types[pairs.types[pair]].empty()
                       : !own(pair).empty() || !types[pairs.types[pair]].empty();
  });
  return make_training_set(pairs.features, truth, is_told, {is_told, 1000}, random_);
}

}  // namespace facetry
