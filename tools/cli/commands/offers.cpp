#include <spdlog/spdlog.h>  // stopwatch.h does not include all that it needs.
#include <spdlog/stopwatch.h>

#include "base/text.h"
#include "tools/cli/log.h"
#include "tools/cli/options.h"

namespace facetry {
namespace {

ExitStatus run_offers(const CommandRequest<OffersOptions>& request) {
  const spdlog::stopwatch stopwatch;
  const OffersResult result = group_offers(request.options, logged_run(request.threads));
  spdlog::info("Found {} among {} in {:.1f} s:", counted(result.groups, "product", "products"),
               counted(result.offers, "offer", "offers"), stopwatch.elapsed().count());
  log_files(result.files);
  log_attention(request.options.tagging.project);
  return ExitStatus::done;
}

Action define_offers(CLI::App& command) {
  const auto request = std::make_shared<CommandRequest<OffersOptions>>();
  OffersOptions& options = request->options;
  add_tagging_options(command, options.tagging);
  add_rules_option(command, options.rules);
  add_share_option(command, "--min-similarity,--likeness", options.min_similarity, kMinSimilarity,
                   "How alike the offers of a group must be. A higher number makes smaller groups");
  add_threads_option(command, request->threads);
  return [request] { return run_offers(*request); };
}

const CommandRegistration kOffersCommand("offers", {"Group the offers of the same product", define_offers});

}  // namespace
}  // namespace facetry
