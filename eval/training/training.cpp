#include "eval/training/training.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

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
  Matrix probabilities;
  FeatureTable novelties;
  std::vector<Cluster> clusters;
};

class LinkModelTrainer {
 public:
  LinkModelTrainer(std::span<const SolvedCategory> categories, Lexicon lexicon, const SpanEncoder* encoder,
                   const TrainingOptions& options)
      : categories_(categories),
        lexicon_(std::move(lexicon)),
        encoder_(encoder),
        options_(options),
        folds_(std::min(options.folds, static_cast<int>(categories.size()))),
        fold_of_(assign_folds(categories, folds_)),
        models_(folds_ + 1, LinkModel{.without = options.without}) {}

  Training train() && {
    draw_runs();
    fit("value", &LinkModel::value, {.hidden = {48, 16}, .members = 2, .input_dropout = 0.15F},
        [&](EpisodeRun& run, const LinkModel& /*model*/) {
          const Lexicon lexicon{lexicon_.wordnet, run.episode.has_pretrained ? lexicon_.pretrained : nullptr};
          run.described = std::make_unique<CandidateFeatures>(describe_candidates(
              run.episode.category, lexicon, run.episode.has_encoder ? encoder_ : nullptr));
          return builder_of(run, *run.described).value_set(run.described->features);
        });
    fit("same-type", &LinkModel::same_type, {.hidden = {24}, .input_dropout = 0.1F},
        [&](EpisodeRun& run, const LinkModel& model) {
          const Vector logits = model.value.logits(run.described->features);
          StageClock clock;
          run.graph = std::make_unique<CandidateGraph>(
              build_candidate_graph(std::move(*run.described), logits, lexicon_.wordnet,
                                    {.without = model.without, .seed = run.seed}, clock));
          run.described.reset();
          run.builder = std::make_unique<TrainingSetBuilder>(builder_of(run, *run.graph));
          run.graph->features.set(
              "like_rejected", similarity_to_rejected(*run.graph, run.builder->draw_rejections(
                                                                      *run.graph, run.episode.rejections)));
          return run.builder->same_type_set(*run.graph);
        });
    fit("link", &LinkModel::link, {.hidden = {48}, .members = 6, .input_dropout = 0.35F},
        [&](EpisodeRun& run, const LinkModel& model) {
          if (run.graph->candidates.types() == 0) return TrainingSet();
          run.links = link_evidence(*run.graph, run.graph->candidates.values_by_type(), model, run.seed);
          return run.builder->link_set(run.links);
        });
    fit("novelty", &LinkModel::novelty, {.hidden = {32}, .members = 2, .input_dropout = 0.1F},
        [&](EpisodeRun& run, const LinkModel& model) {
          run.probabilities = link_probabilities(*run.graph, run.graph->candidates.values_by_type(),
                                                 std::exchange(run.links, {}), model);
          run.novelties = novelty_features(*run.graph, run.probabilities, model.same_type);
          return run.builder->novelty_set(run.novelties);
        });
    fit("new-type", &LinkModel::new_type, {.hidden = {32}, .members = 4, .input_dropout = 0.1F},
        [&](EpisodeRun& run, const LinkModel& model) {
          return run.builder->new_type_set(cluster_unassigned(*run.graph, run.novelties, model));
        });

    fit("member", &LinkModel::member, {.hidden = {32}, .members = 3, .input_dropout = 0.1F},
        [&](EpisodeRun& run, const LinkModel& model) {
          run.clusters =
              choose_branches(cluster_unassigned(*run.graph, run.novelties, model), *run.graph, model);
          if (run.clusters.empty()) return TrainingSet();
          run.links = membership_evidence(run.clusters, *run.graph, run.novelties, model, run.seed);
          return run.builder->member_set(run.clusters, run.links);
        });
    fit("kinship", &LinkModel::kinship,
        {.hidden = {24}, .members = 4, .batch_size = 128, .input_dropout = 0.15F},
        [&](EpisodeRun& run, const LinkModel& model) {
          if (run.clusters.empty()) return TrainingSet();
          const std::vector<Cluster> clusters = settle_members(run.clusters, run.links, *run.graph, model);
          return run.builder->kinship_set(clusters,
                                          kinship_evidence(clusters, *run.graph, run.probabilities, model));
        });

    Training training{models_.back(), fold_of_, {models_.begin(), models_.end() - 1}, {}};
    for (const EpisodeRun& run : runs_) {
      if (run.source == std::ssize(training.shortlist_recall))
        training.shortlist_recall.push_back(
            recall_of(run.graph->candidates, categories_[run.source].answers));
    }
    return training;
  }

 private:
  [[nodiscard]] TrainingSetBuilder builder_of(const EpisodeRun& run, const auto& described) const {
    return {run.episode.category, described.candidates, described.features, categories_[run.source],
            run.seed};
  }

  void draw_runs() {
    const std::uint64_t first_seed = options_.seed * categories_.size() * options_.episodes;
    std::vector<std::vector<Episode>> episodes(categories_.size());
    for_each_index(categories_.size(), [&](std::size_t source) {
      const int count = categories_[source].is_partial ? (options_.episodes + 1) / 2 : options_.episodes;
      episodes[source] = draw_episodes(categories_[source], lexicon_.wordnet, count, first_seed + source);
    });
    for (int source = 0; source < std::ssize(episodes); ++source) {
      for (Episode& episode : episodes[source]) {
        EpisodeRun& run = runs_.emplace_back();
        run.source = source;
        run.seed = first_seed + runs_.size();
        run.episode = std::move(episode);
      }
    }
  }

  template <typename Predicate>
  [[nodiscard]] TrainingSet rows_of_folds(Predicate is_wanted) const {
    std::vector<const TrainingSet*> training_sets;
    for (const EpisodeRun& run : runs_) {
      if (is_wanted(fold_of_[run.source]) && run.training_set.rows.size() > 0)
        training_sets.push_back(&run.training_set);
    }
    return join_training_sets(training_sets);
  }

  /// Fits and calibrates one scorer in every model. `next_stage(run, model)` takes an episode one stage
  /// further, with a model that has not seen its category, and returns the scorer's training set.
  template <typename NextStage>
  void fit(std::string_view name, Scorer LinkModel::*scorer, HeadOptions head, NextStage next_stage) {
    options_.on_stage(fmt::format("Fitting the {} scorer.", name));
    head.epochs = 3;
    head.weight_decay = 0.6F;
    head.seed = options_.seed;
    for_each_index(runs_.size(), [&](std::size_t i) {
      EpisodeRun& run = runs_[i];
      run.training_set = next_stage(run, models_[fold_of_[run.source]]);
      add_key_column(run.training_set, categories_[run.source].is_partial);
    });
    for_each_index(folds_ + 1, [&](int left_out) {
      const TrainingSet training_set = rows_of_folds([&](int fold) { return fold != left_out; });
      models_[left_out].*scorer = {
          training_set.features, fit_head(training_set.rows, training_set.truth, training_set.weight, head)};
    });
    if ((models_.back().*scorer).head.members.empty() && scorer != &LinkModel::kinship)
      throw InputError(fmt::format(
          "The answers hold nothing for the {} scorer to learn from. Add a `suite`, or give more `episodes`.",
          name));
    calibrate(scorer);
    for (LinkModel& model : models_) drop_key_column((model.*scorer).head);
  }

  /// Calibrates each model on what the models of the other folds say of their own.
  void calibrate(Scorer LinkModel::*scorer) {
    std::vector<Vector> out_of_fold(runs_.size());
    for_each_index(runs_.size(), [&](std::size_t i) {
      const Head& head = (models_[fold_of_[runs_[i].source]].*scorer).head;
      const Matrix& rows = runs_[i].training_set.rows;
      out_of_fold[i] =
          head.members.empty() || rows.size() == 0 ? Vector::Zero(rows.rows()) : head_logits(head, rows);
    });
    const TrainingSet all = rows_of_folds([](int /*fold*/) { return true; });
    const Vector sizes = (models_.back().*scorer).sizes(all.rows);
    for_each_index(folds_ + 1, [&](int left_out) {
      Vector logits(all.truth.size());
      Vector census = all.census;
      for (Eigen::Index row = 0, i = 0; const Vector& part : out_of_fold) {
        logits.segment(row, part.size()) = part;
        if (fold_of_[runs_[i++].source] == left_out) census.segment(row, part.size()).setZero();
        row += part.size();
      }
      (models_[left_out].*scorer).calibration = fit_calibration(logits, sizes, all.truth, census);
    });
  }

  std::span<const SolvedCategory> categories_;
  Lexicon lexicon_;
  const SpanEncoder* encoder_;
  TrainingOptions options_;
  int folds_;
  std::vector<int> fold_of_;       ///< By category.
  std::vector<LinkModel> models_;  ///< A model without each fold, and last the model of all folds.
  std::vector<EpisodeRun> runs_;
};

}  // namespace

std::vector<int> assign_folds(std::span<const SolvedCategory> categories, int folds) {
  std::map<std::pair<std::string, std::string>, std::vector<int>> by_top_level;
  for (int i = 0; const SolvedCategory& solved : categories)
    by_top_level[{solved.suite, solved.category.name.substr(0, solved.category.name.find_first_of("/>"))}]
        .push_back(i++);
  std::vector<std::vector<int>> groups;
  for (const auto& [name, members] : by_top_level) {
    if (std::ssize(by_top_level) >= folds) {
      groups.push_back(members);
    } else {
      for (const int member : members) groups.push_back({member});
    }
  }
  std::ranges::stable_sort(groups, std::greater(), &std::vector<int>::size);

  std::vector<int> fold_of(categories.size());
  std::vector<std::multiset<std::string>> suites_in(folds);
  for (const std::vector<int>& group : groups) {
    const auto emptiest = std::ranges::min_element(suites_in, {}, [&](const auto& suites) {
      return std::pair(suites.count(categories[group.front()].suite), suites.size());
    });
    for (const int member : group) {
      fold_of[member] = static_cast<int>(emptiest - suites_in.begin());
      emptiest->insert(categories[member].suite);
    }
  }
  return fold_of;
}

Training train_link_model(std::span<const SolvedCategory> categories, const Lexicon& lexicon,
                          const SpanEncoder* encoder, const TrainingOptions& options) {
  if (categories.size() < 2) {
    throw InputError(
        "Training needs the answers of two categories or more, to calibrate on one that it has not seen. "
        "Give a `suite` or a `project` that has them.");
  }
  Training training;
  with_threads(options.threads,
               [&] { training = LinkModelTrainer(categories, lexicon, encoder, options).train(); });
  return training;
}

}  // namespace facetry
