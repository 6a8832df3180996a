#include "cluster/silhouette.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/require.h"

namespace facetry {
namespace {

/// Keeps each point's total distance to each cluster, so that after a merge the silhouette costs about O(n).
class Partition {
 public:
  Partition(const Matrix& distances, std::span<const int> labels)
      : labels_(labels.begin(), labels.end()), neighbours_(labels.size()) {
    require_shape("distances", distances, std::ssize(labels), std::ssize(labels));
    for (const int label : labels) require_at_least("a label", label, 0);
    sizes_.resize(std::ranges::max(labels) + 1);
    totals_ = Matrix::Zero(std::ssize(sizes_), distances.cols());
    for (int point = 0; point < points(); ++point) {
      ++sizes_[labels[point]];
      totals_.row(labels[point]) += distances.row(point);
    }
    for (int point = 0; point < points(); ++point) neighbours_[point] = nearest_other_cluster(point);
  }

  /// Merges the clusters of two points.
  void join(int one, int another) {
    const int kept = labels_[one];
    const int gone = labels_[another];
    totals_.row(kept) += totals_.row(gone);
    sizes_[kept] += std::exchange(sizes_[gone], 0);
    std::ranges::replace(labels_, gone, kept);
    // The union is no nearer than both its parts, so any other nearest cluster stays the nearest.
    for (int point = 0; point < points(); ++point) {
      int& neighbour = neighbours_[point];
      if (neighbour == kept || neighbour == gone) neighbour = nearest_other_cluster(point);
    }
  }

  float silhouette() const {
    double sum = 0;
    for (int point = 0; point < points(); ++point) {
      const int own = labels_[point];
      if (sizes_[own] == 1 || neighbours_[point] == own) continue;
      const float inside = totals_(own, point) / static_cast<float>(sizes_[own] - 1);
      const float outside = mean_distance(point, neighbours_[point]);
      if (inside != outside) sum += (outside - inside) / std::max(inside, outside);
    }
    return static_cast<float>(sum / points());
  }

 private:
  int points() const { return static_cast<int>(labels_.size()); }

  float mean_distance(int point, int cluster) const {
    return totals_(cluster, point) / static_cast<float>(sizes_[cluster]);
  }

  /// Returns the other cluster that is nearest on average, or the point's own if there is no other.
  int nearest_other_cluster(int point) const {
    std::pair nearest{std::numeric_limits<float>::infinity(), labels_[point]};
    for (int cluster = 0; cluster < std::ssize(sizes_); ++cluster) {
      if (cluster == labels_[point] || sizes_[cluster] == 0) continue;
      nearest = std::min(nearest, {mean_distance(point, cluster), cluster});
    }
    return nearest.second;
  }

  std::vector<int> labels_;
  std::vector<int> neighbours_;
  std::vector<int> sizes_;
  Matrix totals_;  ///< [clusters, points]
};

int any_point_in(const Dendrogram& tree, int cluster) {
  while (cluster >= tree.points) cluster = tree.merges[cluster - tree.points].left;
  return cluster;
}

}  // namespace

float silhouette(const Matrix& distances, std::span<const int> labels) {
  return labels.empty() ? 0 : Partition(distances, labels).silhouette();
}

std::vector<int> cut_by_silhouette(const Dendrogram& tree, const Matrix& distances, int min_clusters,
                                   int max_clusters) {
  if (tree.points == 0) return {};
  const int most = std::clamp(max_clusters, 1, tree.points);
  const int fewest = std::clamp(min_clusters, 1, most);

  Partition partition(distances, cut_into(tree, most));
  int best = most;
  float best_score = partition.silhouette();
  for (int clusters = most - 1; clusters >= fewest; --clusters) {
    const Merge& merge = tree.merges[tree.points - clusters - 1];
    partition.join(any_point_in(tree, merge.left), any_point_in(tree, merge.right));
    if (const float score = partition.silhouette(); score >= best_score) {
      best = clusters;
      best_score = score;
    }
  }
  return cut_into(tree, best);
}

}  // namespace facetry
