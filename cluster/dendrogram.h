#pragma once

#include <vector>

namespace facetry {

/// A row of SciPy's linkage matrix. Points are the clusters 0 to n - 1, and merge i makes cluster n + i.
struct Merge {
  int left = 0;  ///< Always less than `right`.
  int right = 0;
  float height = 0;
  int size = 0;
};

struct Dendrogram {
  int points = 0;
  /// The merges, lowest first. There is one fewer than there are points.
  std::vector<Merge> merges;
};

/// Each point's cluster, numbered from 0 in order of first appearance. `clusters` is clamped to 1..points.
std::vector<int> cut_into(const Dendrogram& tree, int clusters);

/// Labels the points as `cut_into` does, after every merge that is no higher than `height`.
std::vector<int> cut_at(const Dendrogram& tree, float height);

}  // namespace facetry
