#include "discovery/default_method.h"

#include <algorithm>

#include "discovery/decisions.h"
#include "discovery/explain/glossary.h"
#include "discovery/explain/pictures.h"
#include "discovery/linking/linking.h"
#include "discovery/linking/rejections.h"
#include "discovery/naming/type_names.h"
#include "discovery/new_types/new_types.h"
#include "discovery/proposals.h"
#include "discovery/synonyms/synonyms.h"
#include "discovery/synonyms/variants.h"
#include "discovery/threshold.h"
#include "keywords/phrases/phrase.h"

namespace facetry {
namespace {

constexpr float kLeastReported = 0.01F;

void mark_confident(std::vector<Assignment>& assignments, int documents, const JobOptions& options) {
  std::vector<float> scores(assignments.size());
  std::ranges::transform(assignments, scores.begin(), &Assignment::score);
  const int promised = promised_count(scores, options.precision, documents);
  const float threshold = percentile(scores, options.percentile);
  for (Assignment& assignment : std::span(assignments).first(promised)) {
    if (assignment.score > threshold) assignment.status = Status::confident;
  }
}

}  // namespace

Findings discover_by_default_method(const Category& category, const Resources& resources,
                                    const JobOptions& options) {
  const LinkModel& model = resources.model;
  const WordNet& wordnet = resources.lexicon.wordnet;
  Findings findings;
  StageClock clock;

  CandidateFeatures described = describe_candidates(category, resources.lexicon, resources.encoder.get());
  const Vector value_logits = model.value.logits(described.features);
  findings.counts = {{"voices", described.candidates.corpus.distinct_texts},
                     {"candidates", described.candidates.size()}};
  clock.finished("candidates");

  CandidateGraph graph = build_candidate_graph(std::move(described), value_logits, wordnet,
                                               {.without = model.without, .seed = options.seed}, clock);
  const Candidates& nodes = graph.candidates;
  findings.counts.emplace_back("nodes", graph.size());

  const std::vector<Rejection> rejections = find_rejections(category, nodes);
  graph.features.set("like_rejected", similarity_to_rejected(graph, rejections));
  auto [probabilities, learnt] = predict_types(graph, nodes.values_by_type(), model, options.seed);
  rule_out(rejections, probabilities);
  clock.finished("link prediction");

  std::vector<Assignment> assignments = with_senses(assign_types(nodes, probabilities),
                                                    split_senses(graph, probabilities, options.seed), nodes);
  clock.finished("senses");

  Synonyms synonyms = find_synonyms(category, graph, probabilities, wordnet, options.precision);
  findings.synonyms = std::move(synonyms.rows);
  // A synonym is neither a new value nor part of a new type.
  for (const Assignment& synonym : synonyms.nodes) {
    std::erase_if(assignments, [&](const Assignment& assignment) { return assignment.node == synonym.node; });
    probabilities(synonym.node, synonym.type) = 1;
  }
  assignments = merge_variants(std::move(assignments), graph, wordnet);
  mark_confident(assignments, nodes.corpus.distinct_texts, options);
  std::erase_if(assignments, [](const Assignment& assignment) { return assignment.score < kLeastReported; });
  clock.finished("synonyms");

  for (const Cluster& cluster : find_new_types(graph, probabilities, model, options.seed)) {
    NewType& type = findings.new_types.emplace_back("", cluster.score);
    for (const ScoredNode member : cluster.members)
      type.members.push_back({phrase_of(nodes.spans[member.node], nodes.corpus), member.score});
  }
  clock.finished("new types");

  findings.values = describe_proposals(assignments, category, nodes, graph.views);
  honour_decisions(findings, category, nodes.corpus);
  clock.finished("reports");
  name_new_types(findings.new_types, category, nodes,
                 {wordnet, resources.lexicon.pretrained.get(), resources.type_index.get(),
                  resources.encoder ? &resources.encoder->types() : nullptr, &graph.type_probabilities});
  clock.finished("type names");
  add_member_trees(findings, graph, model.same_type);
  findings.map = map_values(category, findings, graph, learnt, options.seed);
  clock.finished("pictures");
  findings.glossary = build_glossary(category, graph, findings, synonyms.nodes);
  clock.finished("glossary");
  findings.stage_seconds = clock.seconds();
  return findings;
}

}  // namespace facetry
