#pragma once

#include <optional>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "discovery/feature_table.h"
#include "discovery/link_model.h"

namespace facetry {

/// Labelled rows from one category under one taxonomy.
struct Lesson {
  std::vector<std::string> features;
  Matrix rows;
  Vector truth;
  Vector weight;  ///< For fitting.
  Vector census;  ///< For calibration: how many rows with a sure answer each stands for.
};

struct Sampling {
  Vector interest;                      ///< A negative row is the likelier to be kept, the greater this is.
  int negatives = 0;                    ///< About how many to keep.
  std::optional<Vector> emphasis = {};  ///< Scales the weights for fitting alone.
};

/// Keeps every positive row and a sample of the others, weighted to stand for them all. A row's `trust` is 1
/// if its answer is sure.
Lesson make_lesson(const FeatureTable& table, const Vector& truth, const Vector& trust,
                   const Sampling& sampling, std::mt19937_64& random);

/// There must be at least one.
Lesson join_lessons(std::span<const Lesson* const> lessons);

Calibration fit_calibration(const Vector& logits, const Vector& sizes, const Vector& truth,
                            const Vector& weight);

}  // namespace facetry
