#pragma once

#include <span>

#include "catalog/category.h"
#include "discovery/features/candidate_graph.h"
#include "discovery/proposals.h"
#include "facetry/findings.h"

namespace facetry {

/// Makes a term for each node, with the types that the taxonomy, the findings and the `synonyms` give it.
Glossary build_glossary(const Category& category, const CandidateGraph& graph, const Findings& findings,
                        std::span<const Assignment> synonyms);

}  // namespace facetry
