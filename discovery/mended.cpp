#include "discovery/mended.h"

#include <algorithm>

#include "discovery/bystanders.h"
#include "discovery/decisions.h"
#include "discovery/fitted_brands.h"
#include "discovery/glossary.h"
#include "discovery/linking.h"
#include "discovery/new_types.h"
#include "discovery/pictures.h"
#include "discovery/proposals.h"
#include "discovery/rejections.h"
#include "discovery/synonyms.h"
#include "discovery/threshold.h"
#include "discovery/type_names.h"
#include "discovery/variants.h"
#include "keywords/phrase.h"

namespace facetry {
namespace {

constexpr float kLeastReported = 0.01F;

void mark_confident(std::vector<Assignment>& assignments, int voices, const DiscoveryOptions& options) {
  std::vector<float> scores(assignments.size());
  std::ranges::transform(assignments, scores.begin(), &Assignment::score);
  const float threshold = percentile(scores, options.percentile);
  for (Assignment& assignment :
       std::span(assignments).first(promised_count(scores, options.precision, voices))) {
    if (assignment.score > threshold) assignment.status = Status::confident;
  }
}

}  // namespace

Findings discover_mended(const Category& category, const Resources& resources,
                         const DiscoveryOptions& options) {
  const LinkModel& model = resources.model;
  const WordNet& wordnet = resources.lexicon.wordnet;
  Findings findings;
  StageClock clock;

  Survey survey = survey_category(category, resources.lexicon);
  const Vector value_logits = model.value.logits(survey.features);
  findings.counts = {{"voices", survey.candidates.corpus.voices}, {"candidates", survey.candidates.size()}};
  clock.finished("candidates");

  Network network = build_network(std::move(survey), value_logits, wordnet,
                                  {.without = model.without, .seed = options.seed}, clock);
  const Candidates& nodes = network.candidates;
  findings.counts.emplace_back("nodes", network.size());

  const std::vector<Rejection> rejections = find_rejections(category, nodes);
  network.doubt += doubts_of_rejections(network, rejections);
  auto [chances, learnt] = predict_types(network, nodes.values_by_type(), model, options.seed);
  rule_out(rejections, chances);
  doubt_fitted_brands(category, nodes, chances);
  doubt_bystanders(category, nodes, chances);
  clock.finished("link prediction");

  std::vector<Assignment> assignments =
      with_senses(assign_types(nodes, chances), split_senses(network, chances, options.seed), nodes);
  clock.finished("senses");

  Synonyms synonyms = find_synonyms(category, network, chances, wordnet, options.precision);
  findings.synonyms = std::move(synonyms.rows);
  // A synonym is neither a new value nor part of a new type.
  for (const Assignment& synonym : synonyms.nodes) {
    std::erase_if(assignments, [&](const Assignment& assignment) { return assignment.node == synonym.node; });
    chances(synonym.node, synonym.type) = 1;
  }
  assignments = merge_variants(std::move(assignments), network, wordnet);
  mark_confident(assignments, nodes.corpus.voices, options);
  std::erase_if(assignments, [](const Assignment& assignment) { return assignment.score < kLeastReported; });
  clock.finished("synonyms");

  for (const Cluster& cluster : find_new_types(network, chances, model, options.seed)) {
    NewType& type = findings.new_types.emplace_back("", cluster.score);
    for (const ScoredNode member : cluster.members)
      type.members.push_back({phrase_of(nodes.spans[member.node], nodes.corpus), member.score});
  }
  clock.finished("new types");

  findings.values = describe_proposals(assignments, category, nodes, network.views);
  honour_decisions(findings, category, nodes.corpus);
  clock.finished("reports");
  name_new_types(findings.new_types, category, nodes,
                 {wordnet, resources.lexicon.pretrained.get(), resources.type_index.get()});
  clock.finished("type names");
  add_member_trees(findings, network, model.same_type);
  findings.map = map_values(category, findings, network, learnt, options.seed);
  clock.finished("pictures");
  findings.glossary = build_glossary(category, network, findings, synonyms.nodes);
  clock.finished("glossary");
  findings.stage_seconds = clock.seconds();
  return findings;
}

}  // namespace facetry
