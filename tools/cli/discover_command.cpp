#include <memory>

#include "catalog/input_error.h"
#include "project/discover.h"
#include "tools/cli/command.h"
#include "tools/cli/input_summary.h"
#include "tools/cli/options.h"
#include "tools/cli/run_summary.h"
#include "tools/cli/update_summary.h"

namespace facetry {
namespace {

struct DiscoverRequest {
  DiscoverOptions options;
  int threads = 1;
  bool check = false;
};

ExitStatus run_discover(const DiscoverRequest& request) {
  const DiscoverOptions& options = request.options;
  if (request.check) {
    print_catalog(read_catalog(options.input));
    return ExitStatus::done;
  }
  if (options.project.empty()) throw InputError("--out is required: name a folder for the reports.");
  const DiscoverResult result = discover(options, logged_run(request.threads));
  log_run_summary(options.project, result);
  log_attention(options.project);
  return log_failures(result.categories);
}

Action define_discover(CLI::App& command) {
  const auto request = std::make_shared<DiscoverRequest>();
  add_catalog_options(command, request->options.input);
  command.add_option("--out", request->options.project, "The project folder")->type_name("DIR");
  command.add_flag("--check", request->check, "Only show how the input is read")->needs("--listings");
  add_discovery_options(command, request->options);
  add_threads_option(command, request->threads);
  return [request] { return run_discover(*request); };
}

const CommandRegistration kDiscoverCommand("discover",
                                           {"Propose the values, types and synonyms that the taxonomy lacks",
                                            define_discover});

}  // namespace
}  // namespace facetry
