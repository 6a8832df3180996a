#pragma once

#include <optional>
#include <span>

#include "catalog/category.h"
#include "eval/answer_key.h"
#include "facetry/findings.h"
#include "facetry/training.h"

namespace facetry {

/// The proposed values and synonyms as one list, best first.
std::vector<ProposedValue> ranked_proposals(const Findings& findings);

Scores score_findings(const Findings& findings, const Category& category, const AnswerKey& answers);

/// Combines the categories' scores, by averaging the shares and summing the counts.
Scores combine(std::span<const Scores> categories);

}  // namespace facetry
