#include "discovery/mended.h"

#include <algorithm>

#include "discovery/linking.h"
#include "discovery/new_types.h"
#include "discovery/proposals.h"
#include "discovery/threshold.h"
#include "keywords/phrase.h"

namespace facetry {
namespace {

constexpr float kLeastReported = 0.01F;

void mark_confident(std::vector<Assignment>& assignments, const DiscoveryOptions& options) {
  std::vector<float> scores(assignments.size());
  std::ranges::transform(assignments, scores.begin(), &Assignment::score);
  const float threshold = percentile(scores, options.percentile);
  for (Assignment& assignment : std::span(assignments).first(promised_count(scores, options.precision))) {
    if (assignment.score > threshold) assignment.status = Status::confident;
  }
}

}  // namespace

Findings discover_mended(const Category& category, const Resources& resources,
                         const DiscoveryOptions& options) {
  const LinkModel& model = resources.model;
  Findings findings;
  StageClock clock;

  Survey survey = survey_category(category, resources.lexicon);
  const Vector value_logits = model.value.logits(survey.features);
  findings.counts = {{"voices", survey.candidates.corpus.voices}, {"candidates", survey.candidates.size()}};
  clock.finished("candidates");

  const Network network = build_network(std::move(survey), value_logits, resources.lexicon.wordnet,
                                        {.without = model.without, .seed = options.seed}, clock);
  const Candidates& nodes = network.candidates;
  findings.counts.emplace_back("nodes", network.size());

  const Matrix chances = predict_types(network, nodes.values_by_type(), model, options.seed);
  std::vector<Assignment> assignments = assign_types(nodes, chances);
  mark_confident(assignments, options);
  std::erase_if(assignments, [](const Assignment& assignment) { return assignment.score < kLeastReported; });
  clock.finished("link prediction");

  for (const Cluster& cluster : find_new_types(network, chances, model, options.seed)) {
    NewType& type = findings.new_types.emplace_back("", cluster.score);
    for (const ScoredNode member : cluster.members)
      type.members.push_back({phrase_of(nodes.spans[member.node], nodes.corpus), member.score});
  }
  clock.finished("new types");

  findings.values = describe_proposals(assignments, category, nodes, network.views);
  clock.finished("reports");
  findings.stage_seconds = clock.seconds();
  return findings;
}

}  // namespace facetry
