#include "gcn/link_predictor.h"

#include <gtest/gtest.h>

#include "tests/gcn/graphs.h"
#include "tests/vectors/repeatable.h"

namespace facetry {
namespace {

Vector predict_in_two_communities(std::span<const Link> hard_negatives, std::span<const Link> queries,
                                  std::uint64_t seed) {
  const std::vector<Link> edges = community_edges(2);
  LinkPredictorOptions options{.batch_size = 256};
  options.encoder.seed = seed;
  return predict_links(identity_features(), normalised_graph(kNodes, edges), edges, hard_negatives, queries,
                       options);
}

TEST(LinkPredictor, FindsHiddenEdgesInCommunities) {
  EXPECT_GT(held_out_auc(identity_features(), community_edges(10), 0.2, {}), 0.9);
}

TEST(LinkPredictor, CannotFindHiddenRandomEdges) {
  EXPECT_NEAR(held_out_auc(identity_features(), community_edges(1), 0.2, {}), 0.5, 0.07);
}

TEST(LinkPredictor, LearnsFromHardNegatives) {
  const std::vector<Link> neighbours{{0, 2}, {4, 6}, {1, 3}, {5, 7}};
  EXPECT_LT(predict_in_two_communities(neighbours, neighbours, 0).mean(),
            predict_in_two_communities({}, neighbours, 0).mean() - 0.1F);
}

TEST(LinkPredictor, RepeatsInThreads) {
  expect_repeatable_in_threads(
      [](std::uint64_t seed) { return predict_in_two_communities({}, community_edges(1), seed); });
}

TEST(LinkPredictor, CopesWithDegenerateInput) {
  EXPECT_EQ(predict_links({}, {}, {}, {}, {}, {}).size(), 0);
  for (const auto& [nodes, edges] : degenerate_graphs()) {
    const std::vector<Link> queries{{0, nodes - 1}};
    const Vector probabilities =
        predict_links(Matrix::Zero(nodes, 2), normalised_graph(nodes, edges), edges, {}, queries, {});
    EXPECT_NEAR(probabilities[0], 0.5, 0.5);
  }
}

TEST(LinkPredictor, RejectsAnUnknownNode) {
  EXPECT_THROW(predict_in_two_communities({}, std::vector<Link>{{0, kNodes}}, 0), std::invalid_argument);
}

}  // namespace
}  // namespace facetry
