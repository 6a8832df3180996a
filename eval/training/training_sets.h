#pragma once

#include <map>
#include <span>

#include "base/random.h"
#include "discovery/features/candidate_graph.h"
#include "discovery/linking/link_columns.h"
#include "discovery/new_types/growth.h"
#include "eval/training/episodes.h"
#include "eval/training/fitting.h"

namespace facetry {

/// Makes the labelled rows for each scorer of the link model, from one category under one taxonomy.
class TrainingSetBuilder {
 public:
  /// The category must outlive the builder.
  TrainingSetBuilder(const Category& category, const Candidates& candidates, const AnswerKey& answers,
                     std::uint64_t seed)
      : category_(&category), judgements_(judge_spans(candidates, answers)), random_(seed) {}

  TrainingSet value_set(const FeatureTable& features);
  TrainingSet same_type_set(const CandidateGraph& graph);
  TrainingSet link_set(const LinkEvidence& links);
  TrainingSet novelty_set(const FeatureTable& features);
  TrainingSet new_type_set(const Branches& branches);

  TrainingSet member_set(std::span<const Cluster> clusters, const LinkEvidence& links);

 private:
  struct TypeMatch {
    std::string type;
    float f1 = 0;
  };

  /// Each hidden type, with the number of its values among the spans.
  [[nodiscard]] std::map<std::string, float> hidden_types() const;
  [[nodiscard]] TypeMatch best_match(std::span<const ScoredNode> members,
                                     const std::map<std::string, float>& hidden) const;

  [[nodiscard]] Vector weights() const;

  const Category* category_;
  std::vector<Judgement> judgements_;  ///< By span.
  Random random_;
};

}  // namespace facetry
