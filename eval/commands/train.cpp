#include <fmt/format.h>

#include "base/file.h"
#include "base/option_range.h"
#include "base/parallel.h"
#include "catalog/category_path.h"
#include "discovery/discover.h"
#include "eval/metrics.h"
#include "eval/project_key.h"
#include "eval/training/training.h"
#include "facetry/training.h"
#include "io/table/csv.h"

namespace facetry {
namespace {

std::vector<SolvedCategory> read_training_categories(const TrainOptions& options) {
  std::vector<SolvedCategory> categories;
  for (const std::filesystem::path& suite : options.suite)
    std::ranges::move(read_suite(suite, options.encoding), std::back_inserter(categories));
  const std::size_t whole = categories.size();
  for (const std::filesystem::path& suite : options.partial_suite)
    std::ranges::move(read_suite(suite, options.encoding), std::back_inserter(categories));
  for (SolvedCategory& solved : std::span(categories).subspan(whole)) solved.is_partial = true;
  for (const std::filesystem::path& project : options.project)
    std::ranges::move(read_answered_categories(project), std::back_inserter(categories));
  for (const std::string& name : options.hold_out) {
    const auto is_held_out = [&](const SolvedCategory& solved) {
      return CategoryPath(name).contains(CategoryPath(solved.category.name));
    };
    if (std::erase_if(categories, is_held_out) == 0) {
      throw InputError(fmt::format(
          "`hold_out` \"{}\" matches no category. Spell it as in the suite's listings.csv.", name));
    }
  }
  return categories;
}

/// Scores each category with the model that was fitted without it.
std::vector<Scores> cross_validate(std::span<const SolvedCategory> solved, const Training& training,
                                   const Resources& resources, const RunOptions& run) {
  std::vector<std::size_t> sizes;
  for (const SolvedCategory& one : solved) sizes.push_back(one.category.listings.size());
  std::vector<Scores> scores(solved.size());
  const auto score_one = [&](std::size_t i) {
    const LinkModel& model = training.fold_models[training.folds[i]];
    scores[i] = score_findings(
        discover_category(solved[i].category, {resources.lexicon, model, resources.encoder}, {}),
        solved[i].category, solved[i].answers);
    scores[i].shortlist_recall = training.shortlist_recall[i];
  };
  for_each_largest_first(sizes, run.threads, score_one,
                         [&](std::size_t done) { run.on_progress(done, sizes.size()); });
  return scores;
}

void write_fold_models(std::span<const SolvedCategory> solved, const Training& training,
                       const std::filesystem::path& folder) {
  const auto name_of = [](int fold) { return fmt::format("fold-{}.json", fold + 1); };
  for (int fold = 0; const LinkModel& model : training.fold_models)
    write_link_model(model, folder / name_of(fold++));
  std::vector<std::vector<std::string>> rows{{"suite", "category", "model"}};
  for (std::size_t i = 0; i < solved.size(); ++i)
    rows.push_back({solved[i].suite, solved[i].category.name, name_of(training.folds[i])});
  replace_file(folder / "folds.csv", csv_file(rows));
}

}  // namespace

std::vector<SuiteScores> train(const TrainOptions& options, const RunOptions& run) {
  check_range("folds", options.folds, 2, 100);
  check_range("episodes", options.episodes, 1, 100);
  const std::vector<SolvedCategory> categories = read_training_categories(options);
  prepare_output_folder(absolute(options.out).parent_path());
  if (!options.fold_models.empty()) prepare_output_folder(options.fold_models);
  if (!categories.empty() && std::ranges::all_of(categories, &SolvedCategory::is_partial))
    run.on_message(Severity::warning, "With no complete key, the scores are not calibrated. Add a `suite`.");
  Resources resources{load_lexicon(path_of(options.vectors)), {}};
  std::set<ModelPart> without = options.without;
  if (resources.lexicon.pretrained && !without.contains(ModelPart::encoder))
    resources.encoder = load_span_encoder();
  if (!resources.encoder && without.insert(ModelPart::encoder).second)
    run.on_message(Severity::note,
                   "The model is fitted without the span encoder, which lacks its pretrained vectors.");
  const Training training = train_link_model(
      categories, resources.lexicon, resources.encoder.get(),
      {.folds = options.folds,
       .episodes = options.episodes,
       .without = without,
       .threads = thread_count(run.threads),
       .seed = options.seed,
       .on_stage = [&](const std::string& stage) { run.on_message(Severity::note, stage); }});
  write_link_model(training.model, options.out);
  if (!options.fold_models.empty()) write_fold_models(categories, training, options.fold_models);
  run.on_message(Severity::note,
                 fmt::format("Wrote {}. Scoring each category with a model that was fitted without it.",
                             options.out.string()));

  const std::vector<Scores> scores = cross_validate(categories, training, resources, run);
  std::vector<SuiteScores> suites;
  for (std::size_t i = 0; i < categories.size(); ++i) {
    if (suites.empty() || suites.back().suite != categories[i].suite) suites.push_back({categories[i].suite});
    SuiteScores& suite = suites.back();
    suite.categories.emplace_back(categories[i].category.name, scores[i]);
    suite.overall = combine(std::span(scores).first(i + 1).last(suite.categories.size()));
  }
  return suites;
}

}  // namespace facetry
