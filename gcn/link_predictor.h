#pragma once

#include <span>

#include "base/matrix.h"
#include "gcn/gcn_options.h"

namespace facetry {

/// A pair of nodes. Their order makes no difference.
struct Link {
  int source = 0;
  int target = 0;
};

struct LinkPredictorOptions {
  GcnOptions encoder{.epochs = 100, .weight_decay = 0, .dropout = 0};
  /// The length of the second layer's vectors.
  int dimensions = 16;
  /// Each epoch uses at most this many edges, as many random pairs, and at most this many hard negatives.
  int batch_size = 8192;
};

/// Returns the probability that each query is an edge: sigmoid(w . (z_source * z_target) + b), where z is a
/// GCN's output (after Kipf & Welling 2016, "Variational Graph Auto-Encoders"). It learns to tell `edges`
/// from `hard_negatives` and from random pairs; with no edges, every probability is one half. `features` is
/// [nodes, features]; `adjacency` is [nodes, nodes], already normalised. Returns [queries].
Vector predict_links(const Matrix& features, const SparseMatrix& adjacency, std::span<const Link> edges,
                     std::span<const Link> hard_negatives, std::span<const Link> queries,
                     const LinkPredictorOptions& options);

}  // namespace facetry
