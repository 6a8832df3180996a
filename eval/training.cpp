#include "eval/training.h"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "catalog/input_error.h"
#include "catalog/parallel.h"
#include "discovery/linking.h"
#include "discovery/new_types.h"
#include "discovery/novelty.h"
#include "eval/lessons.h"

namespace facetry {
namespace {

/// An episode as it goes through the job, a stage at a time.
struct Rehearsal {
  int source = 0;  ///< Among the solved categories.
  std::uint64_t seed = 0;
  Episode episode;
  Lesson lesson;
  std::unique_ptr<Survey> survey;
  std::unique_ptr<Network> network;
  std::unique_ptr<Teacher> teacher;
  LinkEvidence links;
  FeatureTable novelties;
};

class Trainer {
 public:
  Trainer(std::span<const SolvedCategory> categories, Lexicon lexicon, const TrainingOptions& options)
      : categories_(categories),
        lexicon_(std::move(lexicon)),
        options_(options),
        folds_(std::min(options.folds, static_cast<int>(categories.size()))),
        models_(folds_ + 1, LinkModel{.without = options.without}),
        rehearsals_(categories.size() * options.episodes) {}

  Training run() && {
    draw_rehearsals();
    fit("value", &LinkModel::value, {.hidden = {48, 16}, .members = 2, .input_dropout = 0.15F},
        [&](Rehearsal& r, const LinkModel& /*model*/) {
          const Lexicon lexicon{lexicon_.wordnet, r.episode.has_pretrained ? lexicon_.pretrained : nullptr};
          r.survey = std::make_unique<Survey>(survey_category(r.episode.category, lexicon));
          return teacher_of(r, r.survey->candidates).value_lesson(r.survey->features);
        });
    fit("same-type", &LinkModel::same_type, {.hidden = {24}, .input_dropout = 0.1F},
        [&](Rehearsal& r, const LinkModel& model) {
          const Vector logits = model.value.logits(r.survey->features);
          StageClock clock;
          r.network =
              std::make_unique<Network>(build_network(std::move(*r.survey), logits, lexicon_.wordnet,
                                                      {.without = model.without, .seed = r.seed}, clock));
          r.survey.reset();
          r.teacher = std::make_unique<Teacher>(teacher_of(r, r.network->candidates));
          return r.teacher->same_type_lesson(*r.network);
        });
    fit("link", &LinkModel::link, {.hidden = {48}, .members = 6, .input_dropout = 0.25F},
        [&](Rehearsal& r, const LinkModel& model) {
          r.links = link_evidence(*r.network, r.network->candidates.values_by_type(), model, r.seed);
          return r.teacher->link_lesson(r.links);
        });
    fit("novelty", &LinkModel::novelty, {.hidden = {32}, .members = 2, .input_dropout = 0.1F},
        [&](Rehearsal& r, const LinkModel& model) {
          const Matrix chances = link_chances(*r.network, r.network->candidates.values_by_type(),
                                              std::exchange(r.links, {}), model);
          r.novelties = novelty_features(*r.network, chances, model.same_type);
          return r.teacher->novelty_lesson(r.novelties);
        });
    fit("new-type", &LinkModel::new_type, {.hidden = {32}, .members = 4, .input_dropout = 0.1F},
        [&](Rehearsal& r, const LinkModel& model) {
          return r.teacher->new_type_lesson(cluster_unassigned(*r.network, r.novelties, model));
        });

    fit("member", &LinkModel::member, {.hidden = {32}, .members = 3, .input_dropout = 0.1F},
        [&](Rehearsal& r, const LinkModel& model) {
          const std::vector<Cluster> clusters =
              choose_branches(cluster_unassigned(*r.network, r.novelties, model), *r.network, model);
          const LinkEvidence links = membership_evidence(clusters, *r.network, r.novelties, model, r.seed);
          return r.teacher->member_lesson(clusters, links);
        });

    Training training{models_.back(), {models_.begin(), models_.end() - 1}, {}};
    for (std::size_t i = 0; i < categories_.size(); ++i) {
      training.shortlist_recall.push_back(
          recall_of(rehearsals_[i * options_.episodes].network->candidates, categories_[i].answers));
    }
    return training;
  }

 private:
  [[nodiscard]] Teacher teacher_of(const Rehearsal& r, const Candidates& candidates) const {
    return {r.episode.category, candidates, categories_[r.source].answers, r.seed};
  }

  void draw_rehearsals() {
    for_each_index(categories_.size(), [&](int source) {
      std::size_t next = static_cast<std::size_t>(source) * options_.episodes;
      const std::uint64_t first_seed = options_.seed * rehearsals_.size();
      for (Episode& episode :
           draw_episodes(categories_[source], lexicon_.wordnet, options_.episodes, first_seed + next)) {
        Rehearsal& rehearsal = rehearsals_[next];
        rehearsal.source = source;
        rehearsal.seed = first_seed + next++;
        rehearsal.episode = std::move(episode);
      }
    });
  }

  template <typename Predicate>
  [[nodiscard]] Lesson lessons_of_folds(Predicate is_wanted) const {
    std::vector<const Lesson*> lessons;
    for (const Rehearsal& r : rehearsals_) {
      if (is_wanted(r.source % folds_)) lessons.push_back(&r.lesson);
    }
    return join_lessons(lessons);
  }

  /// `teach(rehearsal, model)` takes a rehearsal one stage further, with a model that has not seen its
  /// category.
  template <typename Teach>
  void fit(std::string_view name, Scorer LinkModel::*scorer, HeadOptions head, Teach teach) {
    spdlog::info("Fitting the {} scorer", name);
    head.epochs = 3;
    head.weight_decay = 0.3F;
    head.seed = options_.seed;
    for_each_index(rehearsals_.size(), [&](std::size_t i) {
      Rehearsal& r = rehearsals_[i];
      r.lesson = teach(r, models_[r.source % folds_]);
    });
    for_each_index(folds_ + 1, [&](int left_out) {
      const Lesson lesson = lessons_of_folds([&](int fold) { return fold != left_out; });
      models_[left_out].*scorer = {lesson.features, fit_head(lesson.rows, lesson.truth, lesson.weight, head)};
    });
    calibrate(scorer);
  }

  void calibrate(Scorer LinkModel::*scorer) {
    const Lesson all = lessons_of_folds([](int /*fold*/) { return true; });
    Vector out_of_fold(all.truth.size());
    for (Eigen::Index row = 0; const Rehearsal& r : rehearsals_) {
      out_of_fold.segment(row, r.lesson.truth.size()) =
          head_logits((models_[r.source % folds_].*scorer).head, r.lesson.rows);
      row += r.lesson.truth.size();
    }
    const Calibration calibration =
        fit_calibration(out_of_fold, (models_.back().*scorer).sizes(all.rows), all.truth, all.census);
    for (LinkModel& model : models_) (model.*scorer).calibration = calibration;
  }

  std::span<const SolvedCategory> categories_;
  Lexicon lexicon_;
  TrainingOptions options_;
  int folds_;
  std::vector<LinkModel> models_;  ///< One without each fold, and last one of them all.
  std::vector<Rehearsal> rehearsals_;
};

}  // namespace

Training train_link_model(std::span<const SolvedCategory> categories, const Lexicon& lexicon,
                          const TrainingOptions& options) {
  if (categories.size() < 2) {
    throw InputError(
        "Training needs the answers of two categories or more, to calibrate on one that it has not seen.");
  }
  Training training;
  with_threads(options.threads, [&] { training = Trainer(categories, lexicon, options).run(); });
  return training;
}

}  // namespace facetry
