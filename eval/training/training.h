#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <vector>

#include "discovery/resources.h"
#include "eval/answer_key.h"

namespace facetry {

struct TrainingOptions {
  int folds = 4;
  /// How many taxonomies to train on for each category: its own, and others drawn from its answer key.
  int episodes = 12;

  std::set<ModelPart> without;
  int threads = 1;
  std::uint64_t seed = 0;
};

struct Training {
  LinkModel model;                     ///< Fitted on every category.
  std::vector<LinkModel> fold_models;  ///< Category i is not among those on which model i % folds was fitted.
  std::vector<double>
      shortlist_recall;  ///< By category: the share of its values that became nodes, out of fold.
};

/// Fits the scorers in turn. Each learns from what the earlier ones said out of fold, as that is what it
/// will meet in a new category. Throws InputError if there are fewer than two categories.
Training train_link_model(std::span<const SolvedCategory> categories, const Lexicon& lexicon,
                          const TrainingOptions& options);

}  // namespace facetry
