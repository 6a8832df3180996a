#include "project/discover.h"

#include <fmt/format.h>

#include <chrono>

#include "catalog/file.h"
#include "catalog/text.h"
#include "project/inputs.h"
#include "project/outputs.h"
#include "project/reports.h"
#include "project/run_record.h"

namespace facetry {
namespace {

void note_pools(std::span<const Pool> pools, const RunOptions& run) {
  std::size_t pooled = 0;
  for (const Pool& pool : pools) pooled += pool.members.size();
  if (pooled == 0) return;
  run.on_message(Severity::note,
                 fmt::format("{} pooled under {}. --check lists them, and --pool-below 0 keeps them apart.",
                             counted(pooled, "small category is", "small categories are"),
                             pools.size() == 1 ? display_name(pools[0].name) : "their parents"));
}

}  // namespace

void take_options(const DiscoverOptions& options, DiscoverySettings& settings) {
  settings.is_on = true;
  take_option(options.method, settings.options.method);
  take_option(options.percentile, settings.options.percentile);
  take_option(options.precision, settings.options.precision);
  take_option(options.seed, settings.options.seed);
  take_option(options.link_model, settings.link_model);
  take_option(options.vectors, settings.vectors);
  take_option(options.input.pool_below, settings.pool_below);
}

DiscoverResult discover(const DiscoverOptions& options, const RunOptions& run) {
  const auto start = std::chrono::steady_clock::now();
  const auto seconds = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  const PendingChange change(
      options.project,
      {.input = options.input,
       .edit_subtree = [&](Settings& settings) { take_options(options, settings.discovery); },
       .parts = {"discovery", "feed_values"}},
      run);
  const DiscoverySettings& settings = change.settings().discovery;
  // Whatever is wrong with the models or the folder must show before the state changes.
  ResourcePool resources;
  const bool has_vectors = resources.load(settings).lexicon.pretrained != nullptr;
  prepare_output_folder(options.project);
  check_outputs(options.project, "discover", report_names(), change.paths());

  Project project(options.project);
  const auto held = project.lock(run);
  change.apply(project, run);
  note_pools(project.pools(), run);
  const auto record = [&](std::span<const CategoryResult> results) {
    return run_record({settings, options.input.subtree, run.threads, seconds(), change.sources()}, results);
  };
  std::vector<CategoryResult> results =
      update_reports(project, resources, NewSearch{change.subtree(), true, record}, run);
  // The other categories were only brought in step with the taxonomy and the answers.
  std::erase_if(results, [&](const CategoryResult& result) {
    return !result.failure && !project.searched().at(CategoryPath(result.category)).reaches(change.subtree());
  });
  return {std::move(results), !has_vectors && settings.options.method == Method::mended, seconds()};
}

}  // namespace facetry
