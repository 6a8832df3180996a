#pragma once

#include <span>

#include "catalog/category.h"
#include "catalog/findings.h"
#include "discovery/network.h"
#include "discovery/proposals.h"

namespace facetry {

/// A term for each node, with the types that the taxonomy, the findings and the `synonyms` give it.
Glossary build_glossary(const Category& category, const Network& network, const Findings& findings,
                        std::span<const Assignment> synonyms);

}  // namespace facetry
