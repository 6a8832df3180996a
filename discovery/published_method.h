#pragma once

#include "discovery/discover.h"

namespace facetry {

/// Runs the published recipe, as a baseline. Its source is the second part of the "Attribute Discovery"
/// series of posts on the blog smashinggradient, which describes:
///
/// - a two-layer GCN that classifies the nodes of a keyword graph from 50 fastText and 5 Poincaré dimensions,
///   with a threshold at the 90th percentile of the training nodes' top probabilities;
/// - a second GCN that predicts links to type nodes from 100 fastText dimensions;
/// - hierarchical clustering of the GCN's vectors for the keywords of unknown type.
///
/// The post tries these as separate experiments. docs/method.md says how they are combined here.
Findings discover_by_published_method(const Category& category, const WordNet& wordnet,
                                      const JobOptions& options);

}  // namespace facetry
