#include <spdlog/spdlog.h>  // stopwatch.h does not include all that it needs.
#include <spdlog/stopwatch.h>

#include <memory>

#include "catalog/digest.h"
#include "catalog/file.h"
#include "catalog/input_error.h"
#include "discovery/type_index.h"
#include "review/report.h"
#include "tools/cli/command.h"
#include "tools/cli/input_summary.h"
#include "tools/cli/options.h"
#include "tools/cli/progress.h"
#include "tools/cli/run_record.h"
#include "tools/cli/run_summary.h"
#include "tools/cli/update_summary.h"
#include "vectors/fingerprint.h"

namespace facetry {
namespace {

ExitStatus run_discover(const DiscoveryRequest& request) {
  if (request.check) {
    print_catalog(read_catalog(request.input));
    return ExitStatus::done;
  }
  if (request.out.empty()) throw InputError("--out is required: name a folder for the reports.");

  const spdlog::stopwatch stopwatch;
  const Feed feed = read_feed(request.input);
  log_sources(feed);
  DiscoveryRun run;
  run.sources = feed.sources;
  run.link_model_sha256 = sha256(read_file(request.resources.link_model));
  Resources resources = load_resources(request.resources);
  resources.type_index = std::make_shared<const TypeIndex>(feed.taxonomy, resources.lexicon);
  if (request.resources.pretrained)
    run.vectors_fingerprint = fingerprint_vectors(*request.resources.pretrained);
  prepare_output_folder(request.out);
  Project project(request.out);
  {
    Progress progress(feed.shelves.size());
    const auto add_reports = [&](const Update& update, const std::filesystem::path& folder) {
      write_html_report(project, folder);
      run.seconds = stopwatch.elapsed().count();
      replace_file(folder / "run.json", run_record(request, run, update.results));
    };
    run.update = search_catalog(
        project, feed, CategoryPath(request.input.subtree), resources,
        settings_of(request.options, request.resources),
        {{request.threads, [&](const CategoryResult& /*result*/) { progress.advance(); }}, add_reports});
  }
  log_run_summary(request, run);
  return log_update(request.out, run.update);
}

Action define_discover(CLI::App& command) {
  const auto request = std::make_shared<DiscoveryRequest>();
  add_catalog_options(command, request->input);
  command.add_option("--out", request->out, "The folder for the reports")->type_name("DIR");
  command.add_flag("--check", request->check, "Only show how the input is read");
  add_discovery_options(command, request->options);
  add_resource_options(command, request->resources);
  add_threads_option(command, request->threads);
  return [request] { return run_discover(*request); };
}

const CommandRegistration kDiscoverCommand("discover",
                                           {"Propose the values, types and synonyms that the taxonomy lacks",
                                            define_discover});

}  // namespace
}  // namespace facetry
