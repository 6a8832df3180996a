#include "gcn/adjacency.h"

#include "base/require.h"

namespace facetry {

SparseMatrix normalised_adjacency(const SparseMatrix& adjacency) {
  const Eigen::Index nodes = adjacency.rows();
  require_shape("the adjacency", adjacency, nodes, nodes);
  SparseMatrix looped(nodes, nodes);
  looped.setIdentity();
  looped += adjacency;
  const Vector factors = (looped * Vector::Ones(nodes)).cwiseSqrt().cwiseInverse();
  return factors.asDiagonal() * looped * factors.asDiagonal();
}

}  // namespace facetry
