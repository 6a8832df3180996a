#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "discovery/candidates.h"
#include "discovery/feature_table.h"
#include "discovery/resources.h"
#include "discovery/stage_clock.h"
#include "discovery/view.h"
#include "graph/cooccurrence.h"

namespace facetry {

/// Every span of a category, described but not yet judged.
struct Survey {
  Candidates candidates;
  WordTable pretrained;  ///< By word.
  FeatureTable features;
};

/// The category and the lexicon must outlive the result.
Survey survey_category(const Category& category, const Lexicon& lexicon);

/// The spans worth a closer look, as the nodes of the graphs, with all that is known of them.
struct Network {
  Candidates candidates;  ///< Its spans are the nodes.
  MentionIndex mentions;
  FeatureTable features;  ///< The survey's, and `value`: the logit that the node is a whole value.
  Vector doubt;           ///< See `doubts`.
  Matrix word_vectors;    ///< [words, dimensions], pretrained.
  Matrix type_names;      ///< [types, dimensions], likewise.
  std::vector<View> views;
  Encounters encounters;
  SparseMatrix cooccurrence;  ///< As `neighbour_means` gives them.
  SparseMatrix shared_context;
  Matrix gcn_inputs;  ///< [nodes, inputs]

  [[nodiscard]] int size() const { return candidates.size(); }
};

struct NetworkOptions {
  int nodes = 2000;  ///< Besides the known values.
  std::set<Part> without;
  std::uint64_t seed = 0;
};

/// `value_logits` ranks the survey's spans.
Network build_network(Survey survey, const Vector& value_logits, const WordNet& wordnet,
                      const NetworkOptions& options, StageClock& clock);

}  // namespace facetry
