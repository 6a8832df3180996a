#include "eval/training.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_for_each.h>
#include <oneapi/tbb/task_arena.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "catalog/input_error.h"
#include "discovery/link_features.h"
#include "discovery/same_type.h"
#include "eval/episodes.h"
#include "eval/fitting.h"

namespace facetry {
namespace {

/// One category under one taxonomy, as it goes through the job.
struct Episode {
  int source = 0;  ///< Among the solved categories.
  Category category;
  bool has_pretrained = true;
  std::mt19937_64 random;
  std::optional<Survey> survey;
  std::optional<Network> network;
  std::vector<Verdict> verdicts;  ///< For the survey's spans, and then for the network's.
  TypeMembers members;
  LinkEvidence links;
  FeatureTable relinks;
  Lesson lesson;
};

template <typename Holds>
Vector indicator(Eigen::Index size, Holds holds) {
  return Vector::NullaryExpr(size, [&](Eigen::Index i) { return holds(i) ? 1.0F : 0.0F; });
}

Vector weights_of(std::span<const Verdict> verdicts) {
  return Vector::NullaryExpr(std::ssize(verdicts), [&](Eigen::Index i) { return verdicts[i].weight; });
}

bool is_of_type(const Verdict& verdict, const std::string& type) {
  return std::ranges::count(verdict.types, type) > 0;
}

Lesson value_lesson(Episode& e) {
  const Vector truth =
      indicator(std::ssize(e.verdicts), [&](auto span) { return !e.verdicts[span].types.empty(); });
  return make_lesson(e.survey->features, truth, weights_of(e.verdicts), e.survey->features["voices"], 2500,
                     e.random);
}

Lesson same_type_lesson(Episode& e) {
  constexpr int kValuesOfAType = 6;
  std::vector<int> shuffled = all_indices(e.network->size());
  std::ranges::shuffle(shuffled, e.random);
  std::map<std::string, int> taken;
  std::vector<int> nodes;
  std::ranges::copy_if(shuffled, std::back_inserter(nodes), [&](int node) {
    return !e.verdicts[node].types.empty() && taken[e.verdicts[node].types[0]]++ < kValuesOfAType;
  });
  const Eigen::Index size = std::ssize(nodes);
  const Vector truth = indicator(size * size, [&](auto pair) {
    return std::ranges::any_of(e.verdicts[nodes[pair / size]].types, [&](const auto& type) {
      return is_of_type(e.verdicts[nodes[pair % size]], type);
    });
  });
  const Vector once = indicator(size * size, [&](auto pair) { return pair / size < pair % size; });
  return make_lesson(same_type_features(*e.network, nodes, nodes), truth, once, once, 1200, e.random);
}

Lesson link_lesson(Episode& e, const FeatureTable& table, const Vector& interest) {
  const Vector truth = indicator(std::ssize(e.links.nodes), [&](auto link) {
    return is_of_type(e.verdicts[e.links.nodes[link]], e.category.types[e.links.types[link]].name);
  });
  return make_lesson(table, truth, weights_of(e.verdicts)(e.links.nodes), interest, 1200, e.random);
}

Lesson novelty_lesson(Episode& e, const Matrix& chances) {
  const Vector truth = indicator(e.network->size(), [&](auto node) {
    const auto is_its_type = [&](const AttributeType& type) {
      return is_of_type(e.verdicts[node], type.name);
    };
    return !e.verdicts[node].types.empty() && std::ranges::none_of(e.category.types, is_its_type);
  });
  return make_lesson(novelty_features(*e.network, chances), truth, weights_of(e.verdicts),
                     Vector::Ones(truth.size()), 1000, e.random);
}

double share_among_nodes(const Episode& e, const AnswerKey& answers) {
  double share = 0;
  for (const auto& [type, values] : answers.values()) {
    std::set<std::string> found;
    for (const Span& span : e.network->candidates.spans) {
      for (const Occurrence where : span.sample(50)) {
        if (std::string form = answer_form(e.network->candidates.corpus.text(where)); values.contains(form))
          found.insert(std::move(form));
      }
    }
    share += static_cast<double>(found.size()) / static_cast<double>(values.size() * answers.values().size());
  }
  return share;
}

class Trainer {
 public:
  Trainer(std::span<const SolvedCategory> categories, const Lexicon& lexicon, const TrainingOptions& options)
      : categories_(categories),
        lexicon_(lexicon),
        options_(options),
        folds_(std::min(options.folds, static_cast<int>(categories.size()))),
        models_(folds_ + 1, LinkModel{{}, {}, {}, {}, {}, options.without}) {}

  Training run() && {
    const auto head = [&](std::vector<int> hidden, int members, float dropout) {
      return HeadOptions{.hidden = std::move(hidden),
                         .members = members,
                         .epochs = static_cast<int>(4),
                         .learning_rate = 5e-3F,
                         .weight_decay = 0.1F,
                         .input_dropout = dropout,
                         .seed = options_.seed};
    };
    const float drop = 0.2F;
    const int members = 1;
    make_episodes();
    fit("value", &LinkModel::value, head({48, 16}, 1, drop), [&](Episode& e, const LinkModel&) {
      e.survey =
          survey_category(e.category, e.has_pretrained ? lexicon_ : Lexicon{lexicon_.wordnet, nullptr});
      e.verdicts = judge_spans(e.survey->candidates, categories_[e.source].answers);
      return value_lesson(e);
    });
    std::vector<double> recall(categories_.size());
    fit("same-type", &LinkModel::same_type, head({24}, 1, 0.1F), [&](Episode& e, const LinkModel& model) {
      const Vector logits = model.value.logits(e.survey->features);
      StageClock clock;
      e.network = build_network(
          *std::exchange(e.survey, std::nullopt), logits, lexicon_.wordnet,
          {.nodes = static_cast<int>(2000), .without = model.without, .seed = e.random()}, clock);
      e.verdicts = judge_spans(e.network->candidates, categories_[e.source].answers);
      if (&e == &episodes_[e.source * options_.episodes])
        recall[e.source] = share_among_nodes(e, categories_[e.source].answers);
      return same_type_lesson(e);
    });
    fit("link", &LinkModel::link, head({48, 16}, members, drop), [&](Episode& e, const LinkModel& model) {
      e.members = e.network->candidates.values_by_type();
      e.links = link_evidence(*e.network, e.members, model.same_type, !model.without.contains(Part::gcn),
                              e.random());
      return link_lesson(e, e.links.features, e.links.features["same_type"].array().sqrt() + 0.05F);
    });
    fit("relink", &LinkModel::relink, head({48, 16}, members, drop), [&](Episode& e, const LinkModel& model) {
      const Vector first = model.link.logits(e.links.features);
      e.relinks = relink_features(*e.network, e.members, e.links, first, model.same_type);
      return link_lesson(e, e.relinks, sigmoid(first).array().sqrt() + 0.02F);
    });
    fit("novelty", &LinkModel::novelty, head({32, 16}, members, drop),
        [&](Episode& e, const LinkModel& model) {
          return novelty_lesson(e,
                                link_chances(*e.network, e.members, e.links, model.relink.logits(e.relinks)));
        });
    LinkModel whole = std::move(models_.back());
    models_.pop_back();
    return {std::move(whole), std::move(models_), std::move(recall)};
  }

 private:
  [[nodiscard]] int fold_of(const Episode& episode) const { return episode.source % folds_; }

  void make_episodes() {
    episodes_.resize(categories_.size() * options_.episodes);
    tbb::parallel_for(0, static_cast<int>(categories_.size()), [&](int source) {
      const TaxonomySampler sampler(categories_[source], lexicon_.wordnet);
      for (int i = 0; i < options_.episodes; ++i) {
        Episode& episode = episodes_[source * options_.episodes + i];
        episode.source = source;
        episode.category = categories_[source].category;
        episode.random.seed(options_.seed * episodes_.size() + source * options_.episodes + i);
        if (i > 0) episode.category.types = sampler.sample(episode.random);
        // The same model must serve those who have no pretrained vectors, or none for their language.
        episode.has_pretrained = i % 4 != 3;
      }
    });
  }

  /// `teach(episode, model)` takes an episode one stage further, with a model that has not seen its category.
  template <typename Teach>
  void fit(std::string_view name, Scorer LinkModel::*scorer, const HeadOptions& head, Teach teach) {
    spdlog::info("Fitting the {} scorer", name);
    tbb::parallel_for_each(
        episodes_, [&](Episode& episode) { episode.lesson = teach(episode, models_[fold_of(episode)]); });
    tbb::parallel_for(0, folds_ + 1, [&](int fold) {
      std::vector<const Lesson*> lessons;
      for (const Episode& episode : episodes_) {
        if (fold_of(episode) != fold) lessons.push_back(&episode.lesson);
      }
      models_[fold].*scorer = fit_scorer(lessons, head);
    });
    calibrate(scorer);
  }

  void calibrate(Scorer LinkModel::*scorer) {
    Lesson all;
    Vector logits;
    const auto append = [](Vector& to, const Vector& more) {
      to = (Vector(to.size() + more.size()) << to, more).finished();
    };
    for (const Episode& episode : episodes_) {
      append(logits, head_logits((models_[fold_of(episode)].*scorer).head, episode.lesson.rows));
      append(all.truth, episode.lesson.truth);
      append(all.weight, episode.lesson.weight);
    }
    const Calibration calibration = fit_calibration(logits, all.truth, all.weight);
    for (LinkModel& model : models_) apply_calibration(calibration, model.*scorer);
  }

  std::span<const SolvedCategory> categories_;
  const Lexicon& lexicon_;
  const TrainingOptions& options_;
  int folds_;
  std::vector<LinkModel> models_;  ///< One without each fold, and last one of all.
  std::vector<Episode> episodes_;
};

}  // namespace

Training train_link_model(std::span<const SolvedCategory> categories, const Lexicon& lexicon,
                          const TrainingOptions& options) {
  if (categories.size() < 2)
    throw InputError(
        "Training needs the answers of two categories or more, to calibrate on one that it has not seen.");
  return tbb::task_arena(options.threads).execute([&] {
    return Trainer(categories, lexicon, options).run();
  });
}

}  // namespace facetry
