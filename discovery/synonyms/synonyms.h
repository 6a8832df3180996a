#pragma once

#include <vector>

#include "catalog/category.h"
#include "discovery/features/candidate_graph.h"
#include "discovery/proposals.h"
#include "facetry/findings.h"

namespace facetry {

struct Synonyms {
  std::vector<ProposedSynonym> rows;  ///< By type, best first.
  /// The synonyms that are nodes, and so must not be proposed as new values.
  std::vector<Assignment> nodes;
};

/// Returns the key of a synonym row. Spellings of the same words are separate rows, so each has its own key.
std::string synonym_key(std::string_view value, std::string_view synonym);

/// Finds spellings of known values that the taxonomy does not list, and known values that duplicate each
/// other. `probabilities` is [nodes, types]. The share `precision` of the confident rows should be right.
Synonyms find_synonyms(const Category& category, const CandidateGraph& graph, const Matrix& probabilities,
                       const WordNet& wordnet, float precision);

}  // namespace facetry
