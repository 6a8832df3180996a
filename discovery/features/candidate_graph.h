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
};

/// Finds a category's candidates and computes their features. The category and the lexicon must outlive the
/// result.
CandidateFeatures describe_candidates(const Category& category, const Lexicon& lexicon);

/// The shortlisted spans, which are the nodes of the graphs, with their features and similarities.
struct CandidateGraph {
  Candidates candidates;  ///< Its spans are the nodes.
  MentionIndex mentions;
  FeatureTable features;  ///< The span features, and `value`: the logit that the node is a whole value.
  Vector penalty;         ///< By node, what to subtract from its logits. See `penalties`.
  Matrix word_vectors;    ///< The pretrained vectors, [words, dimensions].
  Matrix type_names;      ///< The pretrained vectors of the types' names, [types, dimensions].
  std::vector<View> views;
  Encounters encounters;
  SparseMatrix cooccurrence;  ///< The two graphs, each [nodes, nodes] with rows that sum to 1.
  SparseMatrix shared_context;
  Matrix gcn_inputs;  ///< [nodes, inputs]

  [[nodiscard]] int size() const { return candidates.size(); }
};

struct CandidateGraphOptions {
  int nodes = 2000;  ///< How many candidates to keep besides the known values.
  std::set<ModelPart> without;
  std::uint64_t seed = 0;
};

/// Shortlists the spans with the highest `value_logits`, and builds the graphs and the views of those nodes.
CandidateGraph build_candidate_graph(CandidateFeatures described, const Vector& value_logits,
                                     const WordNet& wordnet, const CandidateGraphOptions& options,
                                     StageClock& clock);

}  // namespace facetry
