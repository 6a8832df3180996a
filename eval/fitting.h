#pragma once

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
  Vector weight;
};

/// Keeps every positive row and about `negatives` of the others, weighted to stand for them all. A negative
/// row is the likelier to be kept, the greater its `interest`.
Lesson make_lesson(const FeatureTable& table, const Vector& truth, Vector weight, const Vector& interest,
                   int negatives, std::mt19937_64& random);

Scorer fit_scorer(std::span<const Lesson* const> lessons, const HeadOptions& options);

/// Platt scaling: logits become `slope * logit + shift`.
struct Calibration {
  float slope = 1;
  float shift = 0;
};

Calibration fit_calibration(const Vector& logits, const Vector& truth, const Vector& weight);

/// Folds the calibration into the scorer's last layers.
void apply_calibration(Calibration calibration, Scorer& scorer);

}  // namespace facetry
