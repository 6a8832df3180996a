#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <memory>

#include "catalog/category_path.h"
#include "catalog/file.h"
#include "catalog/input_error.h"
#include "discovery/discover.h"
#include "discovery/job.h"
#include "eval/metrics.h"
#include "eval/training.h"
#include "tools/cli/command.h"
#include "tools/cli/options.h"

namespace facetry {
namespace {

struct TrainRequest {
  std::vector<std::filesystem::path> suites;
  std::vector<std::string> held_out;
  std::filesystem::path out;
  Encoding encoding;
  std::optional<VectorChoice> vectors;
  TrainingOptions options;
};

std::vector<SolvedCategory> read_training_categories(const TrainRequest& request) {
  std::vector<SolvedCategory> categories;
  for (const std::filesystem::path& suite : request.suites)
    std::ranges::move(read_suite(suite, request.encoding), std::back_inserter(categories));
  for (const std::string& name : request.held_out) {
    const auto is_held_out = [&](const SolvedCategory& solved) {
      return CategoryPath(name).contains(CategoryPath(solved.category.name));
    };
    if (std::erase_if(categories, is_held_out) == 0) {
      throw InputError(fmt::format(
          "--hold-out \"{}\" matches no category. Spell it as in the suite's listings.csv.", name));
    }
  }
  return categories;
}

/// Each category's scores, from the model that was fitted without it.
std::vector<Scores> cross_validate(std::span<const SolvedCategory> solved, const Training& training,
                                   const Lexicon& lexicon, int threads) {
  std::vector<Category> categories(solved.size());
  std::ranges::transform(solved, categories.begin(), &SolvedCategory::category);
  const auto job = [&](const Category& category) {
    const std::size_t fold = (&category - categories.data()) % training.fold_models.size();
    return discover(category, {lexicon, training.fold_models[fold]}, {});
  };
  std::vector<Scores> scores;
  for (const CategoryResult& result : run_side_by_side(categories, job, {.threads = threads})) {
    if (result.failure) throw std::runtime_error(fmt::format("{}: {}", result.category, *result.failure));
    scores.push_back(
        score_findings(result.findings, solved[scores.size()].category, solved[scores.size()].answers));
  }
  return scores;
}

void print_scores(std::string_view name, const Scores& scores) {
  const auto cell = [](std::optional<double> share) { return share ? fmt::format("{:.3f}", *share) : "-"; };
  const auto precision =
      scores.confident > 0 ? std::optional(1.0 * scores.confident_right / scores.confident) : std::nullopt;
  fmt::print("{:>9} {:>13} {:>19} {:>16} {:>11} {:>16}  {}\n", cell(scores.value_map),
             cell(scores.top_precision), cell(precision), cell(scores.confident_recall),
             cell(scores.new_type_f1), cell(scores.shortlist_recall), name);
}

ExitStatus run_train(const TrainRequest& request) {
  const std::vector<SolvedCategory> categories = read_training_categories(request);
  prepare_output_folder(absolute(request.out).parent_path());
  const Lexicon lexicon = load_lexicon(path_of(request.vectors.value_or(VectorChoice())));
  const Training training = train_link_model(categories, lexicon, request.options);
  write_link_model(training.model, request.out);
  spdlog::info("Wrote {}. Scoring each category with a model that was fitted without it.",
               request.out.string());

  std::vector<Scores> scores = cross_validate(categories, training, lexicon, request.options.threads);
  fmt::print("value_map top_precision confident_precision confident_recall new_type_f1 shortlist_recall\n");
  for (std::size_t i = 0, first_of_suite = 0; i < categories.size(); ++i) {
    scores[i].shortlist_recall = training.shortlist_recall[i];
    print_scores(categories[i].category.name, scores[i]);
    if (i + 1 < categories.size() && categories[i + 1].suite == categories[i].suite) continue;
    print_scores("ALL of " + categories[i].suite,
                 combine(std::span(scores).subspan(first_of_suite, i + 1 - first_of_suite)));
    first_of_suite = i + 1;
  }
  return ExitStatus::done;
}

Action define_train(CLI::App& command) {
  const auto request = std::make_shared<TrainRequest>();
  TrainingOptions& options = request->options;
  command.add_option("--suite", request->suites, "Folders with listings.csv, taxonomy.csv and gold.csv")
      ->type_name("DIR")
      ->required();
  command.add_option("--out", request->out, "The model file to write")->type_name("FILE")->required();
  command.add_option("--hold-out", request->held_out, "Categories or subtrees to leave out altogether")
      ->type_name("PATH");
  command.add_option("--folds", options.folds, "Folds for calibration and for the scores")
      ->check(CLI::Range(2, 100))
      ->capture_default_str();
  command.add_option("--episodes", options.episodes, "Taxonomies to learn from in each category")
      ->check(CLI::Range(1, 100))
      ->capture_default_str();
  const auto leave_out = [&options](const std::vector<std::string>& names) {
    for (const std::string& name : names)
      options.without.insert(static_cast<Part>(std::ranges::find(kPartNames, name) - kPartNames.begin()));
  };
  command
      .add_option_function<std::vector<std::string>>("--without", leave_out,
                                                     "Parts to leave out, to measure what they add")
      ->type_name("PART")
      ->check(CLI::IsMember(std::vector<std::string>(kPartNames.begin(), kPartNames.end())));
  command.add_option("--seed", options.seed, "The same seed gives the same model")->capture_default_str();
  add_vector_options(command, request->vectors);
  add_encoding_option(command, request->encoding);
  add_threads_option(command, options.threads);
  return [request] { return run_train(*request); };
}

const CommandRegistration kTrainCommand("train",
                                        {"Fit the link model again, from answer keys", define_train});

}  // namespace
}  // namespace facetry
