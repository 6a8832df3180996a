#pragma once

#include <vector>

#include "tagging/crf/crf.h"
#include "tagging/titles/title_types.h"
#include "tagging/titles/usage.h"

namespace facetry {

struct Parse {
  /// The segments of built-in types, in order. Unlikely ones are included, but none overlap.
  std::vector<Segment> segments;
  RoleTable probabilities;
};

/// Finds the structure of titles in any category, on one thread. The CRF and the cache must outlive the
/// parser.
class TitleParser {
 public:
  TitleParser(const Crf& crf, const WordFeatureCache& word_cache)
      : word_cache_(&word_cache), scorer_(crf, word_cache) {}

  /// `token_features` must hold the title's context features, and the usage features are added to them.
  Parse parse(const Line& title, const Usage& usage, TokenFeatures& token_features);

 private:
  const WordFeatureCache* word_cache_;
  CrfScorer scorer_;
};

/// The part of a parsed title that says what is in the box: from the start of the clause that names the
/// product, up to that name and any model after it.
std::optional<Segment> central_phrase_of(const Line& title, std::span<const Segment> segments);

}  // namespace facetry
