#pragma once

#include <span>

#include "base/matrix.h"
#include "base/require.h"
#include "gcn/gcn_options.h"

namespace facetry {

/// Throws std::invalid_argument unless a GCN can be trained on these features and relations with these
/// options.
inline void check_graph(const Matrix& features, std::span<const SparseMatrix> relations,
                        const GcnOptions& options) {
  require_at_least("hidden", options.hidden, 1);
  require_below("dropout", options.dropout, 1);
  require_at_least("the number of relations, with the self weight,",
                   std::ssize(relations) + (options.self_weight ? 1 : 0), 1);
  require_finite("features", features);
  for (const SparseMatrix& relation : relations) {
    require_shape("a relation", relation, features.rows(), features.rows());
    if (relation.nonZeros() > 0) require_finite("a relation", relation);
  }
}

}  // namespace facetry
