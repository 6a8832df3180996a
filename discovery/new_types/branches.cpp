#include "discovery/new_types/branches.h"

#include <algorithm>
#include <cmath>

#include "cluster/agglomerate.h"
#include "discovery/linking/same_type.h"

namespace facetry {
namespace {

constexpr std::size_t kPoolSize = 450;
constexpr float kLeastNovelty = -6;
constexpr float kLoosestBranch = 0.92F;

/// Chooses the nodes to cluster. A type worth adding covers many listings, so common nodes are favoured. Each
/// of the encoder's types gets only a part of the pool, or thousands of part numbers would leave no room for
/// the others. Link prediction finds the rest of a type's members afterwards.
std::vector<int> choose_pool(const CandidateGraph& graph, const Vector& novelty) {
  const std::vector<bool> known = graph.candidates.known();
  std::vector<std::size_t> of_kind(graph.type_probabilities.cols());
  std::vector<int> pool;
  for (const int node : highest(novelty + 0.3F * graph.features["voices"], graph.size())) {
    if (known[node] || graph.candidates.spans[node].document_frequency == 0 ||
        novelty[node] < kLeastNovelty || graph.features["is_a_name"][node] > 0 ||
        graph.features["encoder.sellingtalk"][node] > 0.5F)
      continue;
    Eigen::Index kind = 0;
    const bool is_unread = graph.type_probabilities.row(node).maxCoeff(&kind) == 0;
    if (is_unread || ++of_kind[kind] <= kMostOfAKind) pool.push_back(node);
    if (pool.size() == kPoolSize) break;
  }
  return pool;
}

/// A dendrogram's branches up to `kLoosestBranch`, each with its leaves. Branch i is made by merge i.
class Tree {
 public:
  explicit Tree(Dendrogram tree) : tree_(std::move(tree)) {
    for (int point = 0; point < tree_.points; ++point) leaves_.push_back({point});
    parent_height_.assign(tree_.points + tree_.merges.size(), 1);
    for (const Merge& merge : tree_.merges) {
      if (merge.height > kLoosestBranch) break;
      std::vector<int> both = leaves_[merge.left];
      both.insert(both.end(), leaves_[merge.right].begin(), leaves_[merge.right].end());
      leaves_.push_back(std::move(both));
      parent_height_[merge.left] = parent_height_[merge.right] = merge.height;
    }
  }

  [[nodiscard]] int branches() const { return static_cast<int>(leaves_.size()) - tree_.points; }
  [[nodiscard]] const std::vector<int>& leaves(int branch) const { return leaves_[tree_.points + branch]; }

  template <typename Feature>
  [[nodiscard]] Vector column(Feature feature) const {
    return Vector::NullaryExpr(branches(), [&](Eigen::Index branch) {
      return static_cast<float>(feature(static_cast<int>(branch)));
    });
  }

  [[nodiscard]] Vector heights() const {
    return column([&](int branch) { return tree_.merges[branch].height; });
  }
  [[nodiscard]] Vector parent_heights() const {
    return column([&](int branch) { return parent_height_[tree_.points + branch]; });
  }
  [[nodiscard]] Vector sums(const Vector& of_points) const {
    return column([&](int branch) { return of_points(leaves(branch)).sum(); });
  }

  /// Sums `of_pairs` over the pairs of different leaves in each branch. Each pair is visited once, at the
  /// merge that brings it together.
  [[nodiscard]] Vector pair_sums(const Matrix& of_pairs) const {
    Vector sums = Vector::Zero(std::ssize(leaves_));
    for (int branch = 0; branch < branches(); ++branch) {
      const Merge& merge = tree_.merges[branch];
      sums[tree_.points + branch] =
          sums[merge.left] + sums[merge.right] + of_pairs(leaves_[merge.left], leaves_[merge.right]).sum();
    }
    return sums.tail(branches());
  }

 private:
  Dendrogram tree_;
  std::vector<std::vector<int>> leaves_;
  std::vector<float> parent_height_;
};

std::vector<ScoredNode> rank_members(const std::vector<int>& leaves, const std::vector<int>& pool,
                                     const Vector& probabilities, const Matrix& alike) {
  const Vector weights = probabilities(leaves);
  const Vector scores = weights.cwiseProduct(alike(leaves, leaves) * weights) / weights.sum();
  std::vector<ScoredNode> members;
  for (const int i : highest(scores, scores.size())) members.push_back({pool[leaves[i]], scores[i]});
  return members;
}

}  // namespace

Branches cluster_unassigned(const CandidateGraph& graph, const FeatureTable& novelty_features,
                            const LinkModel& model) {
  const Vector novelty = model.novelty.logits(novelty_features);
  const std::vector<int> pool = choose_pool(graph, novelty);
  const Matrix alike = same_type_probabilities(graph, model.same_type, pool);
  const Tree tree(agglomerate(1 - alike.array(), Linkage::average));
  const Vector probabilities = sigmoid(novelty(pool));
  const FeatureTable nodes = novelty_features.rows(pool);

  Branches branches;
  for (int branch = 0; branch < tree.branches(); ++branch)
    branches.members.push_back(rank_members(tree.leaves(branch), pool, probabilities, alike));
  FeatureTable& table = branches.features;
  const Eigen::ArrayXf size = tree.sums(Vector::Ones(probabilities.size()));
  const Eigen::ArrayXf pairs = size * (size - 1) / 2;
  const Eigen::ArrayXf documents = tree.sums(nodes["voices"].array().expm1());
  table.add("size", size.log());
  table.add("height", tree.heights());
  table.add("parent_height", tree.parent_heights());
  table.add("separation", tree.parent_heights() - tree.heights());
  table.add("expected_values", tree.sums(probabilities).array().log());
  table.add("novelty", tree.sums(novelty(pool)).array() / size);
  table.add("novelty.standard", tree.sums(standardised(novelty(pool))).array() / size);
  table.add("best_member", tree.column([&](int branch) { return branches.members[branch][0].score; }));
  table.add("coverage", (documents / static_cast<float>(graph.candidates.corpus.distinct_texts)).log());
  for (const std::string_view name : {"voices",
                                      "words",
                                      "number",
                                      "code",
                                      "dictionary",
                                      "adjective",
                                      "stop",
                                      "category",
                                      "in_title",
                                      "value",
                                      "value.won",
                                      "linked.logit",
                                      "linked.contained",
                                      "linked.containing",
                                      "linked.shared_context",
                                      "profile.most",
                                      "same_type.mean",
                                      "same_type.most",
                                      "last_word.most",
                                      "value.contained",
                                      "value.containing",
                                      "value.standard",
                                      "category_size",
                                      "encoder.ran",
                                      "encoder.whole",
                                      "encoder.certainty",
                                      "encoder.producttype",
                                      "encoder.sellingtalk",
                                      "encoder.feature",
                                      "encoder.model",
                                      "encoder.brand",
                                      "encoder.includeditems",
                                      "type_vector.mean",
                                      "type_probabilities.mean",
                                      "type_probabilities.most"}) {
    table.add(std::string(name), tree.sums(nodes[name]).array() / size);
  }
  table.add("cohesion", tree.pair_sums(alike).array() / pairs);
  // The feature "strays" tells how many likely values of the members' type were left outside the branch.
  const Matrix pull = alike * probabilities.asDiagonal();
  table.add("strays",
            (tree.sums(pull.rowwise().sum()) - tree.pair_sums(pull + pull.transpose())).array() / size);
  table.add("together",
            (tree.pair_sums(either_way(graph.encounters.together, pool, pool)).array() / size).log1p());
  table.add("overlapping",
            (tree.pair_sums(either_way(graph.encounters.overlapping, pool, pool)).array() / size).log1p());
  for (const View& view : graph.views)
    table.add("alike." + view.name, tree.pair_sums(similarity(view, pool, pool)).array() / pairs);
  return branches;
}

}  // namespace facetry
