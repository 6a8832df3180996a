#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "discovery/feature_table.h"
#include "gcn/head.h"

namespace facetry {

/// Platt scaling with a bend, as a head is often too sure of one end of its range and too shy of the other.
struct Calibration {
  float slope_below = 1;  ///< For negative logits.
  float slope_above = 1;
  float shift = 0;
  float shift_by_size = 0;  ///< Answer keys leave more unjudged in large categories, which makes a head shy.

  [[nodiscard]] Vector operator()(const Vector& logits, const Vector& sizes) const;
};

/// One learnt judgement: a head over named features.
struct Scorer {
  std::vector<std::string> features;
  Head head;
  Calibration calibration = {};

  /// Throws InputError if the table's columns are not those that it was fitted on.
  [[nodiscard]] Vector logits(const FeatureTable& table) const;

  /// The size of the category in each of `rows` [rows, features], or 0 if that is none of the features.
  [[nodiscard]] Vector sizes(const Matrix& rows) const;
};

/// A source of evidence that a model can be fitted without, to measure what it adds.
enum class Part : std::uint8_t { gcn, cooccurrence, shared_context, poincare, fasttext };

inline constexpr std::array<std::string_view, 5> kPartNames{"gcn", "cooccurrence", "shared-context",
                                                            "poincare", "fasttext"};

/// What is learnt across categories. It holds no words.
struct LinkModel {
  Scorer value = {};      ///< Is this span a whole value?
  Scorer same_type = {};  ///< Are these two values of one type?
  Scorer link = {};       ///< Is this span a value of this type?
  Scorer novelty = {};    ///< Is this span a value of a type that the taxonomy lacks?
  Scorer new_type = {};   ///< How well does this cluster match one such type?
  Scorer member = {};     ///< Is this span a value of the type that this cluster matches?
  std::set<Part> without;
};

/// Throws InputError.
LinkModel read_link_model(const std::filesystem::path& path);
void write_link_model(const LinkModel& model, const std::filesystem::path& path);

}  // namespace facetry
