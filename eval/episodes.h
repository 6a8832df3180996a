#pragma once

#include <random>
#include <span>
#include <string>
#include <vector>

#include "discovery/candidates.h"
#include "eval/answer_key.h"

namespace facetry {

/// What an answer key says of a span.
struct Verdict {
  std::vector<std::string> types;  ///< Those of which it is a value.
  float weight = 1;                ///< How far the key is to be trusted on it.
};

std::vector<Verdict> judge_spans(const Candidates& candidates, const AnswerKey& answers);

/// Other taxonomies that the category might have had. One answer key then teaches many situations: other
/// types hidden, and more or fewer values known.
class TaxonomySampler {
 public:
  TaxonomySampler(const SolvedCategory& solved, const WordNet& wordnet);

  [[nodiscard]] std::vector<AttributeType> sample(std::mt19937_64& random) const;

 private:
  std::vector<AttributeType> complete_;  ///< As the listings spell the values, commonest first.
};

}  // namespace facetry
