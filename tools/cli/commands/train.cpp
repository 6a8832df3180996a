#include <fmt/format.h>

#include "base/enums.h"
#include "facetry/training.h"
#include "tools/cli/log.h"
#include "tools/cli/options.h"

namespace facetry {
namespace {

void print_scores(std::string_view name, const Scores& scores) {
  const auto cell = [](std::optional<double> share) { return share ? fmt::format("{:.3f}", *share) : "-"; };
  const auto precision =
      scores.confident > 0 ? std::optional(1.0 * scores.confident_right / scores.confident) : std::nullopt;
  fmt::print("{:>9} {:>13} {:>19} {:>16} {:>11} {:>16}  {}\n", cell(scores.value_map),
             cell(scores.top_precision), cell(precision), cell(scores.confident_recall),
             cell(scores.new_type_f1), cell(scores.shortlist_recall), name);
}

struct TrainRequest : CommandRequest<TrainOptions> {
  std::optional<VectorChoice> vectors;
};

ExitStatus run_train(const TrainRequest& request) {
  TrainOptions options = request.options;
  options.vectors = request.vectors.value_or(VectorChoice());
  const std::vector<SuiteScores> suites = train(options, logged_run(request.threads));
  fmt::print("value_map top_precision confident_precision confident_recall new_type_f1 shortlist_recall\n");
  for (const auto& [suite, categories, overall] : suites) {
    for (const auto& [category, scores] : categories) print_scores(category, scores);
    print_scores("ALL of " + suite, overall);
  }
  return ExitStatus::done;
}

Action define_train(CLI::App& command) {
  const auto request = std::make_shared<TrainRequest>();
  TrainOptions& options = request->options;
  command
      .add_option("--suite", options.suite,
                  "Folders to learn from, each with listings.csv, taxonomy.csv and gold.csv")
      ->type_name("DIR");
  command
      .add_option("--partial-suite", options.partial_suite,
                  "Such folders whose gold.csv lacks many right values")
      ->type_name("DIR");
  command.add_option("--project", options.project, "Project folders whose answers to learn from")
      ->type_name("DIR");
  command.add_option("--out", options.out, "The model file to write")->type_name("FILE")->required();
  command
      .add_option("--fold-models", options.fold_models,
                  "A folder for the models that were each fitted without one fold")
      ->type_name("DIR");
  command.add_option("--hold-out", options.hold_out, "Categories or subtrees to leave out altogether")
      ->type_name("PATH");
  command.add_option("--folds", options.folds, "The number of folds for calibration and for the scores")
      ->check(CLI::Range(2, 100))
      ->capture_default_str();
  command
      .add_option("--episodes", options.episodes,
                  "How many different taxonomies each category is learnt with")
      ->check(CLI::Range(1, 100))
      ->capture_default_str();
  const auto leave_out = [&options](const std::vector<std::string>& names) {
    for (const std::string& name : names)
      options.without.insert(*enum_named<ModelPart>(kModelPartNames, name));
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--without", leave_out, "Parts of the method to leave out, to measure what they add")
      ->type_name("PART")
      ->check(CLI::IsMember(std::vector<std::string>(kModelPartNames.begin(), kModelPartNames.end())));
  command
      .add_option("--seed", options.seed, "Seed of the random numbers. The same seed gives the same model")
      ->capture_default_str();
  add_vector_options(command, request->vectors);
  add_encoding_option(command, options.encoding);
  add_threads_option(command, request->threads);
  return [request] { return run_train(*request); };
}

const CommandRegistration kTrainCommand("train", {"Fit the link model again, from answer keys or answers",
                                                  define_train});

}  // namespace
}  // namespace facetry
