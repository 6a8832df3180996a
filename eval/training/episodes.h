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
  bool is_judged = true;        ///< False if the key passes over the span, as too rare or as doubtful.
  bool is_fragment = false;     ///< Whether it mostly starts or ends inside a value, and so is surely none.
  bool is_open = true;  ///< False if there is nothing to learn: the span is known, or is in no listing.
};

std::vector<Judgement> judge_spans(const Candidates& candidates, const AnswerKey& answers);

/// The share of a type's values that are among the spans, as a mean over the types.
double recall_of(const Candidates& candidates, const AnswerKey& answers);

/// A variant of a category whose answers are known, for training.
struct Episode {
  Category category;
  bool has_pretrained = true;
  bool has_encoder = true;
  int rejections = 0;  ///< How many wrong phrases people have rejected.
};

/// Returns the category as it is, followed by random variants of it. One answer key thus covers many
/// situations: other types hidden, more or fewer values known, known values that no listing has, fewer
/// listings, no punctuation, some rejections, and no encoder or no pretrained vectors at all.
std::vector<Episode> draw_episodes(const SolvedCategory& solved, const WordNet& wordnet, int count,
                                   std::uint64_t seed);

}  // namespace facetry
