#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "discovery/features/candidates.h"
#include "eval/answer_key.h"

namespace facetry {

/// What an answer key says of a span.
struct Judgement {
  std::set<std::string> types;  ///< The types of which the span is a value.
  float weight = 1;             ///< How far the key is to be trusted on the span.
};

std::vector<Judgement> judge_spans(const Candidates& candidates, const AnswerKey& answers);

/// The share of a type's values that are among the spans, as a mean over the types.
double recall_of(const Candidates& candidates, const AnswerKey& answers);

/// A variant of a category whose answers are known, for training.
struct Episode {
  Category category;
  bool has_pretrained = true;
};

/// Returns the category as it is, followed by random variants of it. One answer key thus covers many
/// situations: other types hidden, more or fewer values known, fewer listings, no punctuation, and no
/// pretrained vectors.
std::vector<Episode> draw_episodes(const SolvedCategory& solved, const WordNet& wordnet, int count,
                                   std::uint64_t seed);

}  // namespace facetry
