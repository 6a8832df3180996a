#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <span>
#include <vector>

#include "discovery/resources.h"
#include "eval/answer_key.h"

namespace facetry {

struct TrainingOptions {
  int folds = 4;
  /// How many taxonomies to train on for each category: its own, and others drawn from its answer key. A
  /// partial key gives half as many.
  int episodes = 8;

  std::set<ModelPart> without;
  int threads = 1;
  std::uint64_t seed = 0;
  std::function<void(const std::string&)> on_stage = [](const std::string&) {};
};

struct Training {
  LinkModel model;                     ///< Fitted on every category.
  std::vector<int> folds;              ///< Each category's fold.
  std::vector<LinkModel> fold_models;  ///< Each is fitted and calibrated without its fold.
  std::vector<double>
      shortlist_recall;  ///< By category: the share of its values that became nodes, out of fold.
};

/// Returns each category's fold. A suite's categories under one top level share their words, so they share a
/// fold if there are enough top levels. Each suite is spread as evenly as that allows.
std::vector<int> assign_folds(std::span<const SolvedCategory> categories, int folds);

/// Fits the scorers in turn. Each learns from what the earlier ones said out of fold, as that is what it
/// will meet in a new category. Throws InputError if there are fewer than two categories. The encoder may be
/// null.
Training train_link_model(std::span<const SolvedCategory> categories, const Lexicon& lexicon,
                          const SpanEncoder* encoder, const TrainingOptions& options);

}  // namespace facetry
