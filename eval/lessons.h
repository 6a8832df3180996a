#pragma once

#include <random>
#include <span>

#include <map>
#include "discovery/growth.h"
#include "discovery/link_columns.h"
#include "discovery/network.h"
#include "eval/episodes.h"
#include "eval/fitting.h"

namespace facetry {

/// Makes the labelled rows for each scorer of the link model, from one category under one taxonomy.
class Teacher {
 public:
  /// The category must outlive the teacher.
  Teacher(const Category& category, const Candidates& candidates, const AnswerKey& answers,
          std::uint64_t seed)
      : category_(&category), verdicts_(judge_spans(candidates, answers)), random_(seed) {}

  Lesson value_lesson(const FeatureTable& features);
  Lesson same_type_lesson(const Network& network);
  Lesson link_lesson(const LinkEvidence& links);
  Lesson novelty_lesson(const FeatureTable& features);
  Lesson new_type_lesson(const Branches& branches);

  Lesson member_lesson(std::span<const Cluster> clusters, const LinkEvidence& links);

 private:
  struct Match {
    std::string type;
    float f1 = 0;
  };

  /// Each hidden type, with the number of its values among the spans.
  [[nodiscard]] std::map<std::string, float> hidden_types() const;
  [[nodiscard]] Match best_match(std::span<const ScoredNode> members,
                                 const std::map<std::string, float>& hidden) const;

  [[nodiscard]] Vector weights() const;

  const Category* category_;
  std::vector<Verdict> verdicts_;  ///< By span.
  std::mt19937_64 random_;
};

}  // namespace facetry
