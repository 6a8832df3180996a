#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/random.h"
#include "discovery/features/feature_table.h"
#include "discovery/linking/link_model.h"

namespace facetry {

/// Labelled rows from one category under one taxonomy.
struct TrainingSet {
  std::vector<std::string> features;
  Matrix rows;
  Vector truth;
  Vector weight;  ///< Each row's weight in fitting.
  Vector census;  ///< Each row's weight in calibration: how many rows with a sure answer it stands for.
};

struct Sampling {
  Vector interest;    ///< By row: a negative row is kept with a probability in proportion to this.
  int negatives = 0;  ///< About how many negative rows to keep.
  std::optional<Vector> emphasis = {};  ///< Scales the weights for fitting alone.
};

/// Keeps every positive row and a sample of the others, weighted to stand for them all. A row's `trust` is 1
/// if its answer is sure.
TrainingSet make_training_set(const FeatureTable& table, const Vector& truth, const Vector& trust,
                              const Sampling& sampling, Random& random);

/// Adds a last column that says whether the rows' key is partial. With it, a head can put a key's gaps down
/// to the key, and not to the size or the language of its categories.
void add_key_column(TrainingSet& set, bool is_partial);

/// Removes that column from a head, which then answers as a complete key would.
void drop_key_column(Head& head);

/// Stacks the rows of the training sets.
TrainingSet join_training_sets(std::span<const TrainingSet* const> sets);

Calibration fit_calibration(const Vector& logits, const Vector& sizes, const Vector& truth,
                            const Vector& weight);

}  // namespace facetry
