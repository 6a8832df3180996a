#include "discovery/published_method.h"

#include <algorithm>

#include "cluster/agglomerate.h"
#include "cluster/distances.h"
#include "cluster/silhouette.h"
#include "discovery/decisions.h"
#include "discovery/features/feature_table.h"
#include "discovery/features/views.h"
#include "discovery/naming/type_names.h"
#include "discovery/proposals.h"
#include "discovery/stage_clock.h"
#include "discovery/threshold.h"
#include "gcn/adjacency.h"
#include "gcn/link_predictor.h"
#include "gcn/node_classifier.h"
#include "graph/cooccurrence.h"
#include "graph/keyword_graph.h"
#include "keywords/phrases/phrase.h"
#include "keywords/phrases/pruning.h"
#include "keywords/phrases/textrank.h"
#include "poincare/poincare.h"
#include "vectors/fasttext.h"

namespace facetry {
namespace {

constexpr int kKeywords = 1000;

/// The best words by TextRank that survive pruning, and the brand candidates.
Candidates extract_keywords(const Category& category, const WordNet& wordnet) {
  Candidates candidates = find_candidates(category, wordnet, 1);
  const Corpus& corpus = candidates.corpus;
  const std::vector<float> word_ranks = text_rank(corpus, {});
  const Vector ranks = Vector::NullaryExpr(
      candidates.size(), [&](Eigen::Index i) { return word_ranks[candidates.spans[i].words[0]]; });
  std::vector<int> keywords;
  for (const int i : highest(ranks, ranks.size())) {
    const Span& span = candidates.spans[i];
    if (span.document_frequency < 2 || is_ubiquitous(span, corpus)) continue;
    if (is_brand_candidate(span, corpus) || (keywords.size() < kKeywords && !is_verbal(span, corpus)))
      keywords.push_back(i);
  }
  shortlist(candidates, keywords, 2 * kKeywords);
  return candidates;
}

Matrix keyword_vectors(const Candidates& keywords, int dimensions, std::uint64_t seed) {
  const Corpus& corpus = keywords.corpus;
  return span_vectors(keywords.spans, train_fasttext(corpus.vocabulary.texts(), corpus.sentences(),
                                                     {.dimensions = dimensions, .seed = seed}));
}

std::vector<NodePair> known_synonyms(std::span<const Seed> seeds) {
  std::vector<NodePair> pairs;
  for (const Seed& a : seeds) {
    for (const Seed& b : seeds) {
      if (a.type == b.type && a.value == b.value && a.span < b.span) pairs.emplace_back(a.span, b.span);
    }
  }
  return pairs;
}

/// The probability of an edge from each assigned keyword to its type's node in the heterogeneous graph.
Vector predict_type_links(const Candidates& keywords, const KeywordGraph& cooccurrence,
                          std::span<const Assignment> assignments, std::uint64_t seed) {
  const std::vector<std::vector<int>> values = keywords.values_by_type();
  const KeywordGraph graph = heterogeneous_graph(cooccurrence, values, known_synonyms(keywords.seeds));
  Matrix features = keyword_vectors(keywords, 100, seed);
  features.conservativeResizeLike(Matrix::Zero(keywords.size() + keywords.types(), features.cols()));
  std::vector<Link> hard_negatives;
  for (const Seed& known : keywords.seeds) {
    features.row(keywords.size() + known.type) += features.row(known.span) / values[known.type].size();
    for (int other = 0; other < keywords.types(); ++other) {
      if (other != known.type) hard_negatives.push_back({known.span, keywords.size() + other});
    }
  }
  std::vector<Link> edges;
  for (const auto& [a, b] : edge_list(graph)) edges.push_back({a, b});
  std::vector<Link> queries;
  for (const Assignment& assignment : assignments)
    queries.push_back({assignment.node, keywords.size() + assignment.type});
  LinkPredictorOptions options;
  options.encoder.seed = seed;
  return predict_links(features, normalised_adjacency(weight_matrix(graph)), edges, hard_negatives, queries,
                       options);
}

/// Clusters the nodes by Ward's method, largest cluster first. A member's score is its nearness to the
/// cluster's centre.
std::vector<NewType> cluster_keywords(const Candidates& keywords, std::span<const int> nodes,
                                      const Matrix& vectors) {
  const Matrix distances = euclidean_distances(vectors(nodes, Eigen::all));
  const std::vector<int> labels = cut_by_silhouette(agglomerate(distances, Linkage::ward), distances, 2, 10);
  std::vector<std::vector<int>> groups(nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) groups[labels[i]].push_back(nodes[i]);
  std::erase_if(groups, [](const std::vector<int>& group) { return group.empty(); });
  std::ranges::stable_sort(groups, std::greater(), &std::vector<int>::size);
  std::vector<NewType> types;
  for (const std::vector<int>& group : groups) {
    const Matrix members = vectors(group, Eigen::all);
    const Vector nearness =
        (1 + (members.rowwise() - members.colwise().mean()).rowwise().norm().array()).inverse();
    NewType& type =
        types.emplace_back("", static_cast<float>(group.size()) / static_cast<float>(nodes.size()));
    for (const int i : highest(nearness, nearness.size())) {
      type.members.push_back({phrase_of(keywords.spans[group[i]], keywords.corpus), nearness[i]});
    }
  }
  return types;
}

}  // namespace

Findings discover_by_published_method(const Category& category, const WordNet& wordnet,
                                      const JobOptions& options) {
  Findings findings;
  StageClock clock;
  const Candidates keywords = extract_keywords(category, wordnet);
  findings.counts = {{"voices", keywords.corpus.distinct_texts}, {"nodes", keywords.size()}};
  clock.finished("candidates");

  const KeywordGraph graph =
      cooccurrence_graph(keywords.corpus, keywords.spans, MentionIndex(keywords.corpus, keywords.spans),
                         {.window = 2, .degree = keywords.size()});
  clock.finished("co-occurrence graph");
  const std::array views{View{"fasttext", 1, keyword_vectors(keywords, 50, options.seed)}};
  clock.finished("fastText");
  Matrix features(keywords.size(), 55);
  features << std::get<Matrix>(views[0].rows),
      embed_poincare(keywords.size(), edge_list(graph), {.seed = options.seed});
  clock.finished("Poincaré");

  std::vector<LabelledNode> labelled;
  labelled.reserve(keywords.seeds.size());
  for (const Seed& seed : keywords.seeds) labelled.push_back({seed.span, seed.type});
  const Classification classes =
      classify_nodes(features, std::array{normalised_adjacency(weight_matrix(graph))}, labelled,
                     std::max(keywords.types(), 1), {.epochs = 200, .seed = options.seed});
  std::vector<float> training_tops;
  training_tops.reserve(keywords.seeds.size());
  for (const Seed& seed : keywords.seeds)
    training_tops.push_back(classes.probabilities.row(seed.span).maxCoeff());
  const float threshold = percentile(training_tops, options.percentile);
  std::vector<Assignment> assignments = assign_types(keywords, classes.probabilities);
  std::erase_if(assignments,
                [&](const Assignment& a) { return std::ranges::count(keywords.dummies, a.node) > 0; });
  std::vector<int> unassigned;
  for (Assignment& assignment : assignments) {
    assignment.status = assignment.score > threshold ? Status::confident : Status::review;
    if (assignment.status == Status::review) unassigned.push_back(assignment.node);
  }
  clock.finished("node classification");

  if (keywords.types() > 0) {
    const Vector links = predict_type_links(keywords, graph, assignments, options.seed);
    for (int i = 0; i < links.size(); ++i) assignments[i].score *= links[i];
    std::ranges::stable_sort(assignments, std::greater(), &Assignment::score);
    findings.values = describe_proposals(assignments, category, keywords, views);
  }
  clock.finished("link prediction");

  // With fewer than two types the second layer has nothing to tell apart.
  findings.new_types =
      cluster_keywords(keywords, unassigned, keywords.types() > 1 ? classes.embeddings : features);
  name_new_types(findings.new_types, category, keywords, {wordnet});
  honour_decisions(findings, category, keywords.corpus);
  clock.finished("new types");
  findings.stage_seconds = clock.seconds();
  return findings;
}

}  // namespace facetry
