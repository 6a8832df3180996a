
#include <chrono>

#include "base/file.h"
#include "base/parallel.h"
#include "facetry/discovery.h"
#include "project/inputs.h"
#include "project/reports/reports.h"
#include "project/reports/run_record.h"
#include "project/store/outputs.h"
#include "project/working_folder.h"

namespace facetry {

namespace {

/// Adds the cached rows to a result, as a search keeps only its summary in memory.
void add_rows(Findings cached, Findings& findings) {
  findings.values = std::move(cached.values);
  findings.new_types = std::move(cached.new_types);
  findings.synonyms = std::move(cached.synonyms);
  findings.coverage = std::move(cached.coverage);
}

}  // namespace

DiscoverResult discover(const DiscoverOptions& options, const RunOptions& run) {
  const auto start = std::chrono::steady_clock::now();
  const auto seconds = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  const WorkingFolder folder(options.project);
  const PendingChange change(
      folder.path(),
      {.input = options.input,
       .edit_subtree = [&](Settings& settings) { take_options(options, settings.discovery); },
       .parts = {"discovery", "feed_values"}},
      run);
  const DiscoverySettings& settings = change.settings().discovery;
  // The models and the folder are checked first, so that a fault in them leaves the state unchanged.
  ResourcePool resources;
  const Resources& loaded = resources.load(settings);
  const bool is_default = settings.options.method == Method::default_method;
  const bool has_vectors = loaded.lexicon.pretrained != nullptr;
  const bool lacks_encoder =
      has_vectors && !loaded.encoder && !loaded.model.without.contains(ModelPart::encoder);
  if (is_default && has_vectors && loaded.model.without.contains(ModelPart::encoder))
    run.on_message(
        Severity::note,
        "This link model was fitted without the span encoder. To find more, fit it again with `train`.");
  prepare_output_folder(folder.path());
  check_outputs(folder.path(), "discover", report_names(), change.paths());

  Project project(folder.path());
  const auto held = project.lock(run);
  change.apply(project, run);
  report_pools(project.pools(), run);
  const auto record = [&](std::span<const CategoryResult> results) {
    return run_record(
        {settings, options.input.category, thread_count(run.threads), seconds(), change.sources()}, results);
  };
  std::vector<CategoryResult> results =
      update_reports(project, resources, NewDiscovery{change.subtree(), true, record}, run);
  // Categories outside the subtree were only updated, so the result omits them unless they failed.
  std::erase_if(results, [&](const CategoryResult& result) {
    return !result.failure &&
           !project.discovery_categories().at(CategoryPath(result.category)).reaches(change.subtree());
  });
  for (CategoryResult& result : std::span(results).first(options.returns_rows ? results.size() : 0))
    add_rows(project.cache().state(result.category).findings, result.findings);
  return {std::move(results), is_default && !has_vectors, seconds(), is_default && lacks_encoder};
}

}  // namespace facetry
