#include "cluster/dendrogram.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace facetry {

std::vector<int> cut_into(const Dendrogram& tree, int clusters) {
  const int merges = std::max(tree.points - std::max(clusters, 1), 0);
  std::vector<int> root(tree.points + merges);
  std::iota(root.begin(), root.end(), 0);
  for (int i = merges - 1; i >= 0; --i) {
    root[tree.merges[i].left] = root[tree.merges[i].right] = root[tree.points + i];
  }

  std::unordered_map<int, int> label_of_root;
  std::vector<int> labels(tree.points);
  for (int point = 0; point < tree.points; ++point) {
    labels[point] = label_of_root.try_emplace(root[point], label_of_root.size()).first->second;
  }
  return labels;
}

std::vector<int> cut_at(const Dendrogram& tree, float height) {
  const auto merges = std::ranges::upper_bound(tree.merges, height, {}, &Merge::height) - tree.merges.begin();
  return cut_into(tree, tree.points - static_cast<int>(merges));
}

}  // namespace facetry
