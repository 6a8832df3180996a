#include "gcn/node_classifier.h"

#include <gtest/gtest.h>

#include <cmath>
#include <filesystem>

#include "tests/gcn/graphs.h"
#include "tests/vectors/repeatable.h"

namespace facetry {
namespace {

constexpr int kClasses = 3;

std::vector<LabelledNode> labels_of(int first, int end) {
  std::vector<LabelledNode> labelled;
  for (int node = first; node < end; ++node) labelled.push_back({node, node % kClasses});
  return labelled;
}

Classification classify_communities(std::uint64_t seed) {
  const std::vector relations{normalised_graph(kNodes, community_edges(kClasses))};
  return classify_nodes(identity_features(), relations, labels_of(0, 30), kClasses, {.seed = seed});
}

/// Each node's class, one-hot.
Matrix class_features() { return Matrix::Identity(kClasses, kClasses).replicate(kNodes / kClasses, 1); }

TEST(NodeClassifier, SpreadsLabelsThroughCommunities) {
  EXPECT_GT(accuracy(classify_communities(0), labels_of(30, kNodes)), 0.95);
}

TEST(NodeClassifier, HearsANodeItselfThroughTheSelfWeight) {
  const std::vector relations{SparseMatrix(kNodes, kNodes)};
  const auto score = [&](const GcnOptions& options) {
    return accuracy(classify_nodes(class_features(), relations, labels_of(0, 30), kClasses, options),
                    labels_of(30, kNodes));
  };
  EXPECT_LT(score({}), 0.4);
  EXPECT_EQ(score({.self_weight = true}), 1);
}

TEST(NodeClassifier, FollowsTheDirectionOfTheOneUsefulRelation) {
  // The first half has no features, and gets its class in messages from the second half.
  constexpr int kHalf = kNodes / 2;
  Matrix features = class_features();
  features.topRows(kHalf).setZero();
  SparseMatrix hears(kNodes, kNodes);
  for (int node = 0; node < kHalf; ++node) hears.insert(node, node + kHalf) = 1;
  const std::vector relations{normalised_graph(kNodes, community_edges(1)), hears};
  const Classification result =
      classify_nodes(features, relations, labels_of(0, 60), kClasses, {.self_weight = true});
  EXPECT_GT(accuracy(result, labels_of(60, kHalf)), 0.95);
}

TEST(NodeClassifier, WeighsConflictingLabels) {
  const std::vector<LabelledNode> labelled{{0, 0, 3}, {0, 1, 1}};
  const Classification result =
      classify_nodes(Matrix::Ones(1, 1), {}, labelled, 2, {.epochs = 200, .dropout = 0, .self_weight = true});
  EXPECT_NEAR(result.probabilities(0, 0), 0.75, 0.01);
}

TEST(NodeClassifier, RepeatsInThreads) {
  expect_repeatable_in_threads([](std::uint64_t seed) { return classify_communities(seed).embeddings; });
}

TEST(NodeClassifier, StartsNoThread) {
  const auto threads = [] {
    return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
  };
  classify_nodes(Matrix::Ones(1, 1), {}, labels_of(0, 1), 1, {.epochs = 0, .self_weight = true});
  const auto once_loaded = threads();
  std::async(std::launch::async, [&] {
    classify_nodes(Matrix::Ones(5000, 100), {}, labels_of(0, 3), kClasses,
                   {.epochs = 2, .self_weight = true});
    EXPECT_LE(threads(), once_loaded + 1);
  }).get();
}

TEST(NodeClassifier, CopesWithDegenerateInput) {
  EXPECT_EQ(classify_nodes({}, std::vector<SparseMatrix>(1), {}, 2, {}).probabilities.rows(), 0);
  for (const auto& [nodes, edges] : degenerate_graphs()) {
    const std::vector relations{normalised_graph(nodes, edges)};
    for (const int size : {0, 1}) {
      const Classification result =
          classify_nodes(Matrix::Zero(nodes, size), relations, labels_of(0, 1), 1 + size, {.epochs = 5});
      EXPECT_TRUE(result.probabilities.rowwise().sum().isOnes());
      EXPECT_TRUE(result.embeddings.allFinite());
    }
    EXPECT_TRUE(classify_nodes(Matrix::Ones(nodes, 2), relations, {}, 2, {}).probabilities.isConstant(0.5F));
  }
}

TEST(NodeClassifier, RejectsBadInput) {
  const std::vector relations{SparseMatrix(2, 2)};
  const auto labelled = labels_of(0, 2);
  EXPECT_THROW(classify_nodes(Matrix::Ones(2, 1), relations, labelled, 1, {}), std::invalid_argument);
  EXPECT_THROW(classify_nodes(Matrix::Ones(3, 1), relations, labelled, 2, {}), std::invalid_argument);
  EXPECT_THROW(classify_nodes(Matrix::Constant(2, 1, NAN), relations, labelled, 2, {}),
               std::invalid_argument);
}

}  // namespace
}  // namespace facetry
