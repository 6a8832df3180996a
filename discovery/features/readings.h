#pragma once

#include <span>
#include <vector>

#include "discovery/features/candidates.h"
#include "discovery/features/feature_table.h"
#include "encoder/span_encoder.h"

namespace facetry {

/// The English names of the encoder's types that mean much the same for any category. Each has a feature.
inline constexpr auto kGeneralTypes = std::to_array<std::string_view>(
    {"Product type", "Selling talk", "Feature", "Brand", "Model", "Included items"});

/// What the span encoder makes of each candidate, over a few of its occurrences.
struct CandidateReadings {
  FeatureTable features;
  Matrix type_vectors;  ///< [spans, dimensions], of length 1, or 0 for a span that was not read.
};

/// Returns a few occurrences of each span, in few passages. Those have about `most_tokens` at most. Known
/// values and common spans come first, so the rarest may get none.
std::vector<std::vector<Occurrence>> choose_occurrences(const Candidates& candidates, int most_tokens);

/// Without an encoder, every feature is 0.
CandidateReadings read_candidates(const Candidates& candidates, const WordNet& wordnet,
                                  const SpanEncoder* encoder);

/// Gives each span that no listing has the type vector of its words alone.
void read_absent_spans(const Candidates& candidates, const WordNet& wordnet, const SpanEncoder& encoder,
                       Matrix& type_vectors);

}  // namespace facetry
