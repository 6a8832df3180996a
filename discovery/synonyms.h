#pragma once

#include <vector>

#include "catalog/category.h"
#include "catalog/findings.h"
#include "discovery/network.h"
#include "discovery/proposals.h"

namespace facetry {

struct Synonyms {
  std::vector<ProposedSynonym> rows;  ///< By type, best first.
  std::vector<Assignment> nodes;      ///< The nodes among them, which are therefore no new values.
};

/// The key of a row's phrase. Spellings of the same words are separate rows here, so each has its own.
std::string synonym_key(std::string_view value, std::string_view synonym);

/// Spellings of known values that the taxonomy does not list, and known values that duplicate each other.
/// `chances` is [nodes, types]. The share `precision` of the confident rows should be right.
Synonyms find_synonyms(const Category& category, const Network& network, const Matrix& chances,
                       const WordNet& wordnet, float precision);

}  // namespace facetry
