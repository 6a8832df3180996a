#pragma once

#include <vector>

#include "discovery/features/candidates.h"
#include "discovery/features/view.h"
#include "encoder/span_encoder.h"

namespace facetry {

/// What the nodes and the known types mean, in any language. Without the encoder, each is a column of zeros.
struct Meanings {
  Matrix type_vectors;        ///< [nodes, dimensions]
  Matrix type_probabilities;  ///< [nodes, the encoder's types]
  Matrix multilingual;        ///< [nodes, dimensions]: the pretrained vectors of the nodes' words.
  Matrix types_named;         ///< [known types, the encoder's types]
};

Meanings meanings_of_nodes(const Candidates& nodes, Matrix type_vectors, const WordNet& wordnet,
                           const SpanEncoder* encoder);

/// Adds the views of the meanings. If the encoder ran, they take their share in the overall similarity.
void add_meaning_views(const Meanings& meanings, std::vector<View>& views);

}  // namespace facetry
