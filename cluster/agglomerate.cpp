#include "cluster/agglomerate.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/require.h"

namespace facetry {
namespace {

/// One of two merging clusters: its size, and its distance to a third cluster.
struct Part {
  double size;
  double distance;
};

/// Lance and Williams' update: the distance from a cluster of `size` points to the union of a and b.
double distance_to_union(Linkage linkage, double size, Part a, Part b, double between) {
  switch (linkage) {
    case Linkage::average:
      return (a.size * a.distance + b.size * b.distance) / (a.size + b.size);
    case Linkage::complete:
      return std::max(a.distance, b.distance);
    case Linkage::single:
      return std::min(a.distance, b.distance);
    case Linkage::ward:
      break;
  }
  return std::sqrt(((a.size + size) * a.distance * a.distance + (b.size + size) * b.distance * b.distance -
                    size * between * between) /
                   (a.size + b.size + size));
}

/// The clusters that are not merged yet, each numbered by its last point.
class Forest {
 public:
  Forest(Matrix distances, Linkage linkage)
      : distances_(std::move(distances)),
        linkage_(linkage),
        sizes_(distances_.rows(), 1),
        clusters_(distances_.rows()) {
    distances_.triangularView<Eigen::StrictlyLower>() = distances_.transpose();
    std::iota(clusters_.begin(), clusters_.end(), 0);
  }

  const std::vector<int>& clusters() const { return clusters_; }

  /// Returns the nearest other cluster. `favourite` wins a tie, so that a chain cannot run in a circle.
  int nearest(int cluster, int favourite) const {
    const auto row = distances_.row(cluster);
    int best = favourite;
    float least = row[best];
    for (const int other : clusters_) {
      if (row[other] < least && other != cluster) {
        best = other;
        least = row[other];
      }
    }
    return best;
  }

  Merge merge(int left, int right) {
    const float height = distances_(left, right);
    const auto part = [&](int cluster, int other) {
      return Part{static_cast<double>(sizes_[cluster]), distances_(cluster, other)};
    };
    std::erase(clusters_, left);
    for (const int other : clusters_) {
      if (other == right) continue;
      const Part a = part(left, other);
      const Part b = part(right, other);
      // The chain relies on a union being no nearer than both its parts, whatever the rounding.
      const double to_union = distance_to_union(linkage_, sizes_[other], a, b, height);
      const double to_nearer_part = std::min(a.distance, b.distance);
      distances_(right, other) = distances_(other, right) =
          static_cast<float>(std::max(to_nearer_part, to_union));
    }
    sizes_[right] += sizes_[left];
    return {left, right, height, sizes_[right]};
  }

 private:
  Matrix distances_;
  Linkage linkage_;
  std::vector<int> sizes_;
  std::vector<int> clusters_;
};

/// Follows nearest neighbours until two are each other's, merges those, and goes on from the rest of the
/// chain.
std::vector<Merge> merge_along_chains(Forest forest) {
  std::vector<Merge> merges;
  std::vector<int> chain;
  while (forest.clusters().size() > 1) {
    const std::vector<int>& clusters = forest.clusters();
    if (chain.empty()) chain.push_back(clusters[0]);
    const int last = chain.back();
    const bool has_previous = chain.size() > 1;
    const int favourite = has_previous ? chain[chain.size() - 2] : clusters[last == clusters[0] ? 1 : 0];
    if (const int next = forest.nearest(last, favourite); has_previous && next == favourite) {
      merges.push_back(forest.merge(std::min(last, next), std::max(last, next)));
      chain.resize(chain.size() - 2);
    } else {
      chain.push_back(next);
    }
  }
  return merges;
}

}  // namespace

Dendrogram agglomerate(Matrix distances, Linkage linkage) {
  const int points = static_cast<int>(distances.rows());
  require_shape("distances", distances, points, points);
  require_finite("distances", distances);
  std::vector<Merge> merges = merge_along_chains(Forest(std::move(distances), linkage));
  std::ranges::stable_sort(merges, {}, &Merge::height);

  // So far a cluster has gone by its last point. Number it by the merge that made it instead.
  std::vector<int> number(points);
  std::iota(number.begin(), number.end(), 0);
  for (int next = points; Merge & merge : merges) {
    const int left = number[merge.left];
    const int right = std::exchange(number[merge.right], next++);
    merge.left = std::min(left, right);
    merge.right = std::max(left, right);
  }
  return {points, std::move(merges)};
}

}  // namespace facetry
