#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "discovery/features/candidates.h"
#include "discovery/features/feature_table.h"
#include "discovery/features/view.h"
#include "discovery/resources.h"
#include "discovery/stage_clock.h"
#include "graph/cooccurrence.h"

namespace facetry {

/// Every span of a category with its features, before any is scored.
struct CandidateFeatures {
  Candidates candidates;
  WordTable pretrained;  ///< One row for each word of the corpus.
  FeatureTable features;
  const SpanEncoder* encoder = nullptr;  ///< Null if the job runs without it.
  Matrix type_vectors = {};              ///< See `CandidateReadings`.
};

/// Finds a category's candidates and computes their features. The arguments must outlive the result.
CandidateFeatures describe_candidates(const Category& category, const Lexicon& lexicon,
                                      const SpanEncoder* encoder = nullptr);

/// The shortlisted spans, which are the nodes of the graphs, with their features and similarities.
struct CandidateGraph {
  Candidates candidates;  ///< Its spans are the nodes.
  MentionIndex mentions;
  FeatureTable features;      ///< The span features, and `value`: the logit that the node is a whole value.
  Matrix word_vectors;        ///< The pretrained vectors, [words, dimensions].
  Matrix type_names;          ///< The pretrained vectors of the types' names, [types, dimensions].
  Matrix type_probabilities;  ///< [nodes, the encoder's types], or one column of zeros without the encoder.
  Matrix types_named;         ///< [known types, the encoder's types]: what the name of each known type means.
  std::vector<View> views;
  Encounters encounters;
  SparseMatrix cooccurrence;  ///< The three graphs, each [nodes, nodes] with rows that sum to 1.
  SparseMatrix shared_context;
  SparseMatrix overlap;
  Matrix gcn_inputs;  ///< [nodes, inputs]

  [[nodiscard]] int size() const { return candidates.size(); }
};

struct CandidateGraphOptions {
  /// Besides the known values, there is room for every candidate that may well be a value, within these
  /// bounds.
  int fewest_nodes = 2000;
  int most_nodes = 5000;
  std::set<ModelPart> without;
  std::uint64_t seed = 0;
};

/// Shortlists the spans with the highest `value_logits`, and builds the graphs and the views of those nodes.
CandidateGraph build_candidate_graph(CandidateFeatures described, const Vector& value_logits,
                                     const WordNet& wordnet, const CandidateGraphOptions& options,
                                     StageClock& clock);

}  // namespace facetry
