#include <gmock/gmock.h>

#include "graph/cooccurrence.h"
#include "graph/keyword_graph.h"
#include "graph/shared_context.h"
#include "tests/keywords/titles.h"

namespace facetry {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;
using testing::UnorderedElementsAre;

constexpr SpanOptions kSingleWords{.max_words = 1, .min_documents = 1};

KeywordGraph graph_of(const SampleCorpus& sample, const CooccurrenceOptions& options = {.min_count = 1}) {
  return cooccurrence_graph(sample.corpus, sample.spans, MentionIndex(sample.corpus, sample.spans), options);
}

/// Each edge as the words of its ends.
std::vector<std::string> edges_of(const SampleCorpus& sample,
                                  const CooccurrenceOptions& options = {.min_count = 1}) {
  const auto text_of = [&](int node) { return sample.corpus.vocabulary.text(sample.spans[node].words); };
  std::vector<std::string> texts;
  for (const auto& [a, b] : edge_list(graph_of(sample, options)))
    texts.push_back(text_of(a) + '-' + text_of(b));
  return texts;
}

TEST(Cooccurrence, JoinsOnlyNearSpansOfOnePassage) {
  const SampleCorpus sample({{"", "b c d", "e"}, {"", "f g", ""}}, kSingleWords);
  EXPECT_THAT(edges_of(sample, {.window = 1, .min_count = 1}), UnorderedElementsAre("b-c", "c-d", "f-g"));
}

TEST(Cooccurrence, JoinsNoSpanToItselfOrToItsParts) {
  EXPECT_THAT(edges_of(SampleCorpus(titled({"b c", "d, d"}))), ElementsAre("b-c"));
}

TEST(Cooccurrence, WeighsByBothCountsAndDropsRarePairs) {
  const SampleCorpus sample(titled({"b c", "c b", "b d", "b"}), kSingleWords);
  EXPECT_FLOAT_EQ(weight_matrix(graph_of(sample)).coeff(0, sample.number_of("c")), 2 / std::sqrt(4.0F * 2));
  EXPECT_THAT(edges_of(sample, {.min_count = 2}), ElementsAre("b-c"));
}

TEST(Cooccurrence, MakesCompleteStarAndEmptyGraphs) {
  EXPECT_EQ(edges_of(SampleCorpus(titled({"b c d e"}), kSingleWords)).size(), 6);
  // The hub chooses one edge, but every leaf chooses the hub.
  EXPECT_THAT(
      edges_of(SampleCorpus(titled({"b c", "b d", "b e"}), kSingleWords), {.min_count = 1, .degree = 1}),
      UnorderedElementsAre("b-c", "b-d", "b-e"));
  EXPECT_THAT(edges_of(SampleCorpus(titled({"b", "c"}))), IsEmpty());
  EXPECT_EQ(neighbour_means(graph_of(SampleCorpus(titled({})))).rows(), 0);
}

TEST(Encounters, GiveSharesOfEachSpansOccurrences) {
  const SampleCorpus sample(titled({"dark red, kart", "red"}));
  const Encounters met = find_encounters(sample.spans, MentionIndex(sample.corpus, sample.spans));
  const int red = sample.number_of("red");
  const int dark_red = sample.number_of("dark red");
  EXPECT_EQ(met.overlapping.coeff(red, red), 1);
  EXPECT_EQ(met.overlapping.coeff(red, dark_red), 0.5F);
  EXPECT_EQ(met.overlapping.coeff(dark_red, red), 1);
  EXPECT_EQ(met.together.coeff(red, sample.number_of("kart")), 0.5F);
  EXPECT_EQ(met.together.coeff(red, dark_red), 0);
}

TEST(SharedContext, RecoversPlantedGroups) {
  Matrix similarity = Matrix::Constant(5, 5, 0.1F);
  similarity.topLeftCorner(2, 2).setOnes();
  similarity.bottomRightCorner(3, 3).setOnes();
  EXPECT_THAT(edge_list(shared_context_graph(similarity, SparseMatrix(5, 5), 1)),
              ElementsAre(Pair(0, 1), Pair(2, 3), Pair(2, 4)));
}

TEST(SharedContext, DiscountsSpansThatOverlap) {
  SparseMatrix overlapping(3, 3);
  overlapping.insert(1, 0) = 1;
  EXPECT_THAT(edge_list(shared_context_graph(Matrix::Ones(3, 3), overlapping, 2)),
              ElementsAre(Pair(0, 2), Pair(1, 2)));
}

TEST(SharedContext, MakesCompleteAndEmptyGraphs) {
  EXPECT_EQ(num_edges(shared_context_graph(Matrix::Ones(4, 4), SparseMatrix(4, 4), 9)), 6);
  EXPECT_EQ(num_edges(shared_context_graph(-Matrix::Ones(4, 4), SparseMatrix(4, 4), 9)), 0);
  EXPECT_EQ(num_vertices(shared_context_graph(Matrix(), SparseMatrix(), 9)), 0);
}

TEST(Heterogeneous, AddsTypeNodesAndSynonymEdges) {
  const std::vector<std::vector<int>> values{{0, 1}, {}, {1}};
  const KeywordGraph graph = heterogeneous_graph(KeywordGraph(3), values, std::vector<NodePair>{{0, 2}});
  EXPECT_EQ(num_vertices(graph), 6);
  EXPECT_THAT(edge_list(graph), UnorderedElementsAre(Pair(3, 0), Pair(3, 1), Pair(5, 1), Pair(0, 2)));
  EXPECT_EQ(graph[edge(3, 0, graph).first].kind, EdgeKind::has_value);
  EXPECT_EQ(graph[edge(0, 2, graph).first].kind, EdgeKind::synonym);
}

TEST(NeighbourMeans, AverageOverAStarAndGiveALoneNodeZero) {
  KeywordGraph star(4);
  add_edge(0, 1, {.weight = 1}, star);
  add_edge(0, 2, {.weight = 3}, star);
  const Vector means = neighbour_means(star) * Eigen::Vector4f(5, 4, 8, 9);
  EXPECT_TRUE(means.isApprox(Eigen::Vector4f(7, 5, 5, 0))) << means;
}

}  // namespace
}  // namespace facetry
