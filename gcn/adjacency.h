#pragma once

#include "base/matrix.h"

namespace facetry {

/// D^-1/2 (A + I) D^-1/2, where D holds the row sums of A + I (Kipf & Welling 2017). `adjacency` is
/// [nodes, nodes] with no negative weight, and holds an undirected edge in both directions.
SparseMatrix normalised_adjacency(const SparseMatrix& adjacency);

}  // namespace facetry
