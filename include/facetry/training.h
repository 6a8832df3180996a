#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "facetry/discovery.h"

// Measuring discovery on a taxonomy, and fitting its link model again.
namespace facetry {

struct EvalOptions {
  DiscoverOptions discovery =
      {};                ///< The input needs listings and a taxonomy. No project is read or written.
  int hide_values = 30;  ///< The percentage of each type's values to hide.
  int hide_types = 25;   ///< The percentage of the types to hide whole.
};

/// Whether discovery found a hidden value of a type that stayed in the taxonomy.
struct ValueRecovery {
  std::string value;
  /// The value's rank among its type's proposals, from 1, not counting other hidden values.
  std::optional<int> rank = {};
  bool is_confident = false;
  std::optional<std::string> mistaken_for = {};  ///< Another type, under which it is marked confident.
};

struct KnownTypeRecovery {
  std::string type;
  std::vector<ValueRecovery> values;
};

/// Compares a hidden type with the proposed type (cluster) that holds most of its values.
struct HiddenTypeRecovery {
  std::string type;
  int values = 0;
  int together = 0;  ///< How many of the values the cluster holds, or 0 if there is no such cluster.
  int cluster = 0;   ///< The cluster's number in `new_types.csv`.
  int cluster_size = 0;
};

struct Recovery {
  std::vector<KnownTypeRecovery> known_types;
  std::vector<HiddenTypeRecovery> hidden_types;
  std::vector<std::string> notes;
};

struct CategoryRecovery {
  std::string category;
  std::size_t listings = 0;
  Recovery recovery = {};
  std::optional<std::string> failure = {};
};

/// Hides part of the taxonomy, and measures how much of it discovery finds again.
std::vector<CategoryRecovery> evaluate(const EvalOptions& options, const RunOptions& run = {});

/// A part of the method that training can leave out, to measure what it adds.
enum class ModelPart : std::uint8_t { gcn, cooccurrence, shared_context, poincare, fasttext, encoder };

inline constexpr std::array<std::string_view, 6> kModelPartNames{"gcn",      "cooccurrence", "shared-context",
                                                                 "poincare", "fasttext",     "encoder"};

struct TrainOptions {
  std::vector<std::filesystem::path> suite;  ///< Folders with listings.csv, taxonomy.csv and gold.csv.
  std::filesystem::path out;                 ///< The model file to write.
  std::vector<std::string> hold_out = {};    ///< Categories or subtrees to leave out altogether.
  int folds = 4;                             ///< The number of folds for calibration and for the scores.
  /// How many taxonomies each category is learnt with: its own, and others drawn from its answer key. A
  /// partial suite or a project gives half as many.
  int episodes = 8;
  std::set<ModelPart> without = {};
  std::uint64_t seed = 0;
  VectorChoice vectors = {};
  Encoding encoding = {};
  /// Suites whose keys lack many right values. They help to rank, but do not calibrate the scores.
  std::vector<std::filesystem::path> partial_suite = {};
  std::vector<std::filesystem::path> project = {};  ///< Projects whose answers are learnt from likewise.
  /// A folder for the model that was fitted without each fold, and for `folds.csv`, which says whose they
  /// are.
  std::filesystem::path fold_models = {};
};

/// The metrics that docs/benchmarks.md defines. A metric is missing if no type has enough values left to
/// find.
struct Scores {
  std::optional<double> value_map;
  std::optional<double> top_precision;
  std::optional<double> confident_recall;
  std::optional<double> new_type_f1;
  std::optional<double> shortlist_recall = {};
  int confident = 0;
  int confident_right = 0;
};

/// Each category is scored with a model that was fitted without it.
struct SuiteScores {
  std::string suite;
  std::vector<std::pair<std::string, Scores>> categories = {};
  Scores overall = {};
};

/// Fits the link model to answer keys, writes it, and scores it by cross-validation.
std::vector<SuiteScores> train(const TrainOptions& options, const RunOptions& run = {});

}  // namespace facetry
