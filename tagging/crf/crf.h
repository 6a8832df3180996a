#pragma once

#include <absl/container/flat_hash_map.h>
#include <vector>

#include "tagging/word_cache.h"

namespace facetry {

/// A word's vector adds to the scores of its own token and of the tokens within this distance.
inline constexpr int kVectorReach = 1;
inline constexpr int kVectorWindow = 2 * kVectorReach + 1;

/// The weights of a linear-chain CRF. A row of weights is a row of a RoleTable.
struct Crf {
  std::vector<Feature> features;
  Matrix weights;  ///< [features, roles * labels].
  /// [dimensions, kVectorWindow * roles * labels], with no rows if there are no word vectors.
  Matrix vector_weights;
  Matrix transitions;  ///< [labels, labels], as factors.

  [[nodiscard]] int labels() const { return static_cast<int>(transitions.rows()); }
};

/// Turns scores into factors, and forbids a segment to start at a glued token such as the `oz` of `16oz`.
Factors factors_of(Matrix scores, const Line& line);

/// Applies a CRF on one thread, and adds up each word's weights only once. The CRF and the cache must outlive
/// the scorer.
class CrfScorer {
 public:
  CrfScorer(const Crf& crf, const WordFeatureCache& word_cache);

  [[nodiscard]] Factors factors(const Line& line, const TokenFeatures& token_features);

  [[nodiscard]] Lattice lattice(Factors factors) const { return {std::move(factors), crf_->transitions}; }

 private:
  /// Rows are padded to whole registers, which makes adding them several times faster.
  using WeightLanes = Eigen::Array<float, 8, 1>;
  using PaddedRows = std::vector<WeightLanes>;

  /// Returns a feature's row of weights, which is empty if the CRF lacks the feature.
  [[nodiscard]] std::span<const WeightLanes> weights_of(Feature one) const;

  /// Returns the scores that a word adds to the kWindow tokens around it, one row for each.
  const PaddedRows& scores_of(WordId word);

  const Crf* crf_;
  const WordFeatureCache* word_cache_;
  Eigen::Index lanes_;  ///< The number of WeightLanes in a padded row.
  absl::flat_hash_map<Feature, int> rows_;
  PaddedRows weights_;
  std::vector<PaddedRows> word_scores_;
  PaddedRows sums_;
  std::vector<std::pair<int, std::span<const WeightLanes>>> found_;
};

}  // namespace facetry
