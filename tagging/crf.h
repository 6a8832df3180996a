#pragma once

#include <absl/container/flat_hash_map.h>
#include <vector>

#include "tagging/word_book.h"

namespace facetry::tagging {

/// A word's vector bears on its own token and on those this near.
inline constexpr int kVectorReach = 1;
inline constexpr int kVectorWindow = 2 * kVectorReach + 1;

/// The weights of a linear-chain CRF. A row of weights is a row of a RoleTable.
struct Crf {
  std::vector<Feature> features;
  Matrix weights;         ///< [features, roles * labels].
  Matrix vector_weights;  ///< [dimensions, kVectorWindow * roles * labels]. No rows without vectors.
  Matrix meetings;        ///< [labels, labels], as factors.

  [[nodiscard]] int labels() const { return static_cast<int>(meetings.rows()); }
};

/// The exponentials of the scores, where no segment starts at the `oz` of `16oz`.
Factors factors_of(Matrix scores, const Line& line);

/// Applies a CRF on one thread, and adds up each word's weights only once. Both must outlive it.
class Scorer {
 public:
  Scorer(const Crf& crf, const WordBook& book);

  [[nodiscard]] Factors factors(const Line& line, const Clues& clues);

  [[nodiscard]] Lattice lattice(Factors factors) const { return {std::move(factors), crf_->meetings}; }

 private:
  /// Rows are padded to whole registers, which makes adding them several times faster.
  using Lanes = Eigen::Array<float, 8, 1>;
  using Rows = std::vector<Lanes>;

  /// Empty if it has none.
  [[nodiscard]] std::span<const Lanes> weights_of(Feature one) const;

  /// kWindow rows.
  const Rows& scores_of(WordId word);

  const Crf* crf_;
  const WordBook* book_;
  Eigen::Index lanes_;  ///< In a row.
  absl::flat_hash_map<Feature, int> rows_;
  Rows weights_;
  std::vector<Rows> word_scores_;
  Rows sums_;
  std::vector<std::pair<int, std::span<const Lanes>>> found_;
};

}  // namespace facetry::tagging
