#include "base/option_range.h"
#include "base/parallel.h"
#include "eval/recovery.h"
#include "facetry/training.h"
#include "project/inputs.h"
#include "project/reports/category_discovery.h"

namespace facetry {

std::vector<CategoryRecovery> evaluate(const EvalOptions& options, const RunOptions& run) {
  check_range("hide_values", options.hide_values, 0, 100);
  check_range("hide_types", options.hide_types, 0, 100);
  const Input& input = options.discovery.input;
  if (input.listings.empty() || !input.taxonomy)
    throw InputError("Give `listings` and a `taxonomy` to hide part of.");
  const Feed feed = read_feed(input);
  std::ranges::for_each(feed.sources, run.on_source);
  for (const std::string& note : feed.notes) run.on_message(Severity::note, note);
  report_pools(feed.pools, run);
  DiscoverySettings settings;
  take_options(options.discovery, settings);
  const Resources resources = load_resources(resource_paths(settings));
  const HoldoutOptions hiding{options.hide_values, options.hide_types, settings.options.seed};

  std::vector<CategoryRecovery> results;
  std::vector<std::size_t> sizes;
  results.reserve(feed.spooled_categories.size());
  for (const SpooledCategory& category : feed.spooled_categories)
    results.push_back({category.name, sizes.emplace_back(category.size())});
  const auto evaluate_one = [&](std::size_t i) {
    try {
      const Holdout holdout =
          hide_part(feed.load(feed.spooled_categories[i]), resources.lexicon.wordnet, hiding);
      const bool hides_nothing = holdout.values.empty() && holdout.types.empty();
      results[i].recovery = measure_recovery(
          holdout, hides_nothing ? Findings() : discover_category(holdout.rest, resources, settings.options));
    } catch (const std::exception& error) {
      results[i].failure = error.what();
    }
  };
  for_each_largest_first(sizes, run.threads, evaluate_one,
                         [&](std::size_t done) { run.on_progress(done, sizes.size()); });
  return results;
}

}  // namespace facetry
