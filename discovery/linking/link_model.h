#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "discovery/features/feature_table.h"
#include "facetry/training.h"
#include "gcn/head.h"

namespace facetry {

/// Platt scaling with one slope on each side of zero, since a head is often overconfident at one end of its
/// range and underconfident at the other.
struct Calibration {
  float slope_below = 1;  ///< The slope for negative logits.
  float slope_above = 1;
  float shift = 0;
  /// The shift for each unit of the feature "category_size". Answer keys leave more phrases unjudged in large
  /// categories, which makes a head underconfident there.
  float shift_by_size = 0;

  [[nodiscard]] Vector operator()(const Vector& logits, const Vector& sizes) const;
};

/// A calibrated binary classifier over named features.
struct Scorer {
  std::vector<std::string> features;
  Head head;
  Calibration calibration = {};

  /// Throws InputError if the table lacks a column that the scorer was fitted on.
  [[nodiscard]] Vector logits(const FeatureTable& table) const;

  /// Returns the feature "category_size" of each of `rows` [rows, features], or 0 if the scorer lacks it.
  [[nodiscard]] Vector sizes(const Matrix& rows) const;
};

/// The scorers that are trained across categories. The model holds no words.
struct LinkModel {
  Scorer value = {};      ///< Is this span a whole value?
  Scorer same_type = {};  ///< Are these two values of one type?
  Scorer link = {};       ///< Is this span a value of this type?
  Scorer novelty = {};    ///< Is this span a value of a type that the taxonomy lacks?
  Scorer new_type = {};   ///< How well does this cluster match one such type?
  Scorer member = {};     ///< Is this span a value of the type that this cluster matches?
  Scorer kinship = {};    ///< Is this cluster of one type with that cluster, or with that known type?
  std::set<ModelPart> without;
};

/// Throws InputError if the file is unreadable, damaged or of another format.
LinkModel read_link_model(const std::filesystem::path& path);
void write_link_model(const LinkModel& model, const std::filesystem::path& path);

}  // namespace facetry
