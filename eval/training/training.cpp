#include "eval/training/training.h"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "base/parallel.h"
#include "discovery/linking/linking.h"
#include "discovery/new_types/new_types.h"
#include "discovery/new_types/novelty.h"
#include "eval/training/training_sets.h"
#include "facetry/input.h"

namespace facetry {
namespace {

/// An episode with the results of the stages that it has been through so far.
struct EpisodeRun {
  int source = 0;  ///< An index into the solved categories.
  std::uint64_t seed = 0;
  Episode episode;
  TrainingSet training_set;
  std::unique_ptr<CandidateFeatures> described;
  std::unique_ptr<CandidateGraph> graph;
  std::unique_ptr<TrainingSetBuilder> builder;
  LinkEvidence links;
  FeatureTable novelties;
};

class LinkModelTrainer {
 public:
  LinkModelTrainer(std::span<const SolvedCategory> categories, Lexicon lexicon,
                   const TrainingOptions& options)
      : categories_(categories),
        lexicon_(std::move(lexicon)),
        options_(options),
        folds_(std::min(options.folds, static_cast<int>(categories.size()))),
        models_(folds_ + 1, LinkModel{.without = options.without}),
        runs_(categories.size() * options.episodes) {}

  Training train() && {
    draw_runs();
    fit("value", &LinkModel::value, {.hidden = {48, 16}, .members = 2, .input_dropout = 0.15F},
        [&](EpisodeRun& run, const LinkModel& /*model*/) {
          const Lexicon lexicon{lexicon_.wordnet, run.episode.has_pretrained ? lexicon_.pretrained : nullptr};
          run.described =
              std::make_unique<CandidateFeatures>(describe_candidates(run.episode.category, lexicon));
          return builder_of(run, run.described->candidates).value_set(run.described->features);
        });
    fit("same-type", &LinkModel::same_type, {.hidden = {24}, .input_dropout = 0.1F},
        [&](EpisodeRun& run, const LinkModel& model) {
          const Vector logits = model.value.logits(run.described->features);
          StageClock clock;
          run.graph = std::make_unique<CandidateGraph>(
              build_candidate_graph(std::move(*run.described), logits, lexicon_.wordnet,
                                    {.without = model.without, .seed = run.seed}, clock));
          run.described.reset();
          run.builder = std::make_unique<TrainingSetBuilder>(builder_of(run, run.graph->candidates));
          return run.builder->same_type_set(*run.graph);
        });
    fit("link", &LinkModel::link, {.hidden = {48}, .members = 6, .input_dropout = 0.25F},
        [&](EpisodeRun& run, const LinkModel& model) {
          run.links = link_evidence(*run.graph, run.graph->candidates.values_by_type(), model, run.seed);
          return run.builder->link_set(run.links);
        });
    fit("novelty", &LinkModel::novelty, {.hidden = {32}, .members = 2, .input_dropout = 0.1F},
        [&](EpisodeRun& run, const LinkModel& model) {
          const Matrix probabilities = link_probabilities(*run.graph, run.graph->candidates.values_by_type(),
                                                          std::exchange(run.links, {}), model);
          run.novelties = novelty_features(*run.graph, probabilities, model.same_type);
          return run.builder->novelty_set(run.novelties);
        });
    fit("new-type", &LinkModel::new_type, {.hidden = {32}, .members = 4, .input_dropout = 0.1F},
        [&](EpisodeRun& run, const LinkModel& model) {
          return run.builder->new_type_set(cluster_unassigned(*run.graph, run.novelties, model));
        });

    fit("member", &LinkModel::member, {.hidden = {32}, .members = 3, .input_dropout = 0.1F},
        [&](EpisodeRun& run, const LinkModel& model) {
          const std::vector<Cluster> clusters =
              choose_branches(cluster_unassigned(*run.graph, run.novelties, model), *run.graph, model);
          const LinkEvidence links =
              membership_evidence(clusters, *run.graph, run.novelties, model, run.seed);
          return run.builder->member_set(clusters, links);
        });

    Training training{models_.back(), {models_.begin(), models_.end() - 1}, {}};
    for (std::size_t i = 0; i < categories_.size(); ++i) {
      training.shortlist_recall.push_back(
          recall_of(runs_[i * options_.episodes].graph->candidates, categories_[i].answers));
    }
    return training;
  }

 private:
  [[nodiscard]] TrainingSetBuilder builder_of(const EpisodeRun& run, const Candidates& candidates) const {
    return {run.episode.category, candidates, categories_[run.source].answers, run.seed};
  }

  void draw_runs() {
    for_each_index(categories_.size(), [&](int source) {
      std::size_t next = static_cast<std::size_t>(source) * options_.episodes;
      const std::uint64_t first_seed = options_.seed * runs_.size();
      for (Episode& episode :
           draw_episodes(categories_[source], lexicon_.wordnet, options_.episodes, first_seed + next)) {
        EpisodeRun& run = runs_[next];
        run.source = source;
        run.seed = first_seed + next++;
        run.episode = std::move(episode);
      }
    });
  }

  template <typename Predicate>
  [[nodiscard]] TrainingSet rows_of_folds(Predicate is_wanted) const {
    std::vector<const TrainingSet*> training_sets;
    for (const EpisodeRun& run : runs_) {
      if (is_wanted(run.source % folds_)) training_sets.push_back(&run.training_set);
    }
    return join_training_sets(training_sets);
  }

  /// Fits and calibrates one scorer in every model. `next_stage(run, model)` takes an episode one stage
  /// further, with a model that has not seen its category, and returns the scorer's training set.
  template <typename NextStage>
  void fit(std::string_view name, Scorer LinkModel::*scorer, HeadOptions head, NextStage next_stage) {
    spdlog::info("Fitting the {} scorer", name);
    head.epochs = 3;
    head.weight_decay = 0.3F;
    head.seed = options_.seed;
    for_each_index(runs_.size(), [&](std::size_t i) {
      EpisodeRun& run = runs_[i];
      run.training_set = next_stage(run, models_[run.source % folds_]);
    });
    for_each_index(folds_ + 1, [&](int left_out) {
      const TrainingSet training_set = rows_of_folds([&](int fold) { return fold != left_out; });
      models_[left_out].*scorer = {
          training_set.features, fit_head(training_set.rows, training_set.truth, training_set.weight, head)};
    });
    calibrate(scorer);
  }

  void calibrate(Scorer LinkModel::*scorer) {
    const TrainingSet all = rows_of_folds([](int /*fold*/) { return true; });
    Vector out_of_fold(all.truth.size());
    for (Eigen::Index row = 0; const EpisodeRun& run : runs_) {
      out_of_fold.segment(row, run.training_set.truth.size()) =
          head_logits((models_[run.source % folds_].*scorer).head, run.training_set.rows);
      row += run.training_set.truth.size();
    }
    const Calibration calibration =
        fit_calibration(out_of_fold, (models_.back().*scorer).sizes(all.rows), all.truth, all.census);
    for (LinkModel& model : models_) (model.*scorer).calibration = calibration;
  }

  std::span<const SolvedCategory> categories_;
  Lexicon lexicon_;
  TrainingOptions options_;
  int folds_;
  std::vector<LinkModel> models_;  ///< A model without each fold, and last the model of all folds.
  std::vector<EpisodeRun> runs_;
};

}  // namespace

Training train_link_model(std::span<const SolvedCategory> categories, const Lexicon& lexicon,
                          const TrainingOptions& options) {
  if (categories.size() < 2) {
    throw InputError(
        "Training needs the answers of two categories or more, to calibrate on one that it has not seen.");
  }
  Training training;
  with_threads(options.threads, [&] { training = LinkModelTrainer(categories, lexicon, options).train(); });
  return training;
}

}  // namespace facetry
