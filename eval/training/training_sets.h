#pragma once

#include <map>
#include <span>

#include "base/random.h"
#include "discovery/features/candidate_graph.h"
#include "discovery/linking/link_columns.h"
#include "discovery/linking/rejections.h"
#include "discovery/new_types/growth.h"
#include "eval/training/episodes.h"
#include "eval/training/fitting.h"

namespace facetry {

/// Makes the labelled rows for each scorer of the link model, from one category under one taxonomy.
class TrainingSetBuilder {
 public:
  /// The category must outlive the builder. `features` are those of the candidates.
  TrainingSetBuilder(const Category& category, const Candidates& candidates, const FeatureTable& features,
                     const SolvedCategory& solved, std::uint64_t seed);

  /// Draws phrases that look like values and are none, as people would have rejected them. They give no rows.
  std::vector<Rejection> draw_rejections(const CandidateGraph& graph, int count);

  TrainingSet value_set(const FeatureTable& features);
  TrainingSet same_type_set(const CandidateGraph& graph);
  TrainingSet link_set(const LinkEvidence& links);
  TrainingSet novelty_set(const FeatureTable& features);
  TrainingSet new_type_set(const Branches& branches);

  TrainingSet member_set(std::span<const Cluster> clusters, const LinkEvidence& links);
  TrainingSet kinship_set(std::span<const Cluster> clusters, const LinkEvidence& pairs);

 private:
  struct TypeMatch {
    std::string type;
    float f1 = 0;
  };

  /// Each hidden type, with the number of its values among the spans.
  [[nodiscard]] std::map<std::string, float> hidden_types() const;
  [[nodiscard]] TypeMatch best_match(std::span<const ScoredNode> members,
                                     const std::map<std::string, float>& hidden) const;

  /// The type of most of the members, or an empty text if they have none in common.
  [[nodiscard]] std::string main_type(std::span<const ScoredNode> members) const;

  /// A partial key can tell which rows are likelier to be right, but not how likely. So its rows count for
  /// less in fitting, and not at all in calibration.
  [[nodiscard]] TrainingSet discounted(TrainingSet set) const;

  const Category* category_;
  std::vector<Judgement> judgements_;  ///< By span.
  Vector weights_;                     ///< By span: how far the key is to be trusted on it.
  bool is_partial_;
  Random random_;
};

}  // namespace facetry
