#pragma once

#include <optional>
#include <span>

#include "catalog/category.h"
#include "catalog/findings.h"
#include "eval/answer_key.h"

namespace facetry {

/// docs/benchmarks.md defines these. One is missing where no type has enough values left to find.
struct Scores {
  std::optional<double> value_map;
  std::optional<double> top_precision;
  std::optional<double> confident_recall;
  std::optional<double> new_type_f1;
  std::optional<double> shortlist_recall = {};
  int confident = 0;
  int confident_right = 0;
};

/// The proposed values and synonyms as one list, best first.
std::vector<ProposedValue> ranked_proposals(const Findings& findings);

Scores score_findings(const Findings& findings, const Category& category, const AnswerKey& answers);

/// The means of the shares, and the sums of the counts.
Scores combine(std::span<const Scores> categories);

}  // namespace facetry
