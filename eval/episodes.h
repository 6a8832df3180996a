#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "discovery/candidates.h"
#include "eval/answer_key.h"

namespace facetry {

/// What an answer key says of a span.
struct Verdict {
  std::set<std::string> types;  ///< Those of which it is a value.
  float weight = 1;             ///< How far the key is to be trusted on it.
};

std::vector<Verdict> judge_spans(const Candidates& candidates, const AnswerKey& answers);

/// The share of a type's values that are among the spans, as a mean over the types.
double recall_of(const Candidates& candidates, const AnswerKey& answers);

/// A job whose answers are known.
struct Episode {
  Category category;
  bool has_pretrained = true;
};

/// The category as it is, and then as it might have been. One answer key so teaches many situations: other
/// types hidden, more or fewer values known, fewer listings, no punctuation, no pretrained vectors.
std::vector<Episode> draw_episodes(const SolvedCategory& solved, const WordNet& wordnet, int count,
                                   std::uint64_t seed);

}  // namespace facetry
