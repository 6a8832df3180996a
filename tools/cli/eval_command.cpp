#include <algorithm>
#include <memory>

#include "discovery/job.h"
#include "eval/recovery.h"
#include "project/category_search.h"
#include "tools/cli/command.h"
#include "tools/cli/input_summary.h"
#include "tools/cli/options.h"
#include "tools/cli/progress.h"
#include "tools/cli/recovery_summary.h"

namespace facetry {
namespace {

struct EvalRequest {
  DiscoverOptions options;
  HoldoutOptions hiding;
  int threads = 1;
};

Recovery evaluate_category(const Category& category, const Resources& resources,
                           const DiscoveryOptions& options, HoldoutOptions hiding) {
  hiding.seed = options.seed;
  const Holdout holdout = hide_part(category, resources.lexicon.wordnet, hiding);
  const bool hides_nothing = holdout.values.empty() && holdout.types.empty();
  return measure_recovery(holdout, hides_nothing ? Findings() : discover(holdout.rest, resources, options));
}

ExitStatus run_eval(const EvalRequest& request) {
  const Catalog catalog = read_catalog(request.options.input);
  log_sources(catalog);
  DiscoverySettings settings;
  take_options(request.options, settings);
  const Resources resources = load_resources(resource_paths(settings));
  std::vector<Recovery> recoveries(catalog.categories.size());
  const auto job = [&](const Category& category) {
    recoveries[&category - catalog.categories.data()] =
        evaluate_category(category, resources, settings.options, request.hiding);
    return Findings();
  };
  std::size_t done = 0;
  const std::vector<CategoryResult> results = run_side_by_side(
      catalog.categories, job,
      {.threads = request.threads,
       .on_result = [&](const CategoryResult& /*result*/) { show_progress(++done, recoveries.size()); }});
  print_recoveries(results, recoveries);
  const bool failed =
      std::ranges::any_of(results, [](const auto& result) { return result.failure.has_value(); });
  return failed ? ExitStatus::failed : ExitStatus::done;
}

Action define_eval(CLI::App& command) {
  const auto request = std::make_shared<EvalRequest>();
  add_catalog_options(command, request->options.input);
  command.get_option("--listings")->required();
  command.get_option("--taxonomy")->required();
  const auto add_percent = [&](const std::string& name, int& percent, const std::string& help) {
    command.add_option(name, percent, help)->check(CLI::Range(0, 100))->capture_default_str();
  };
  add_percent("--hide-values", request->hiding.value_percent, "The percentage of each type's values to hide");
  add_percent("--hide-types", request->hiding.type_percent, "The percentage of the types to hide whole");
  add_discovery_options(command, request->options);
  add_threads_option(command, request->threads);
  return [request] { return run_eval(*request); };
}

const CommandRegistration kEvalCommand("eval", {"Hide part of your taxonomy, and measure how much comes back",
                                                define_eval});

}  // namespace
}  // namespace facetry
