#include <spdlog/spdlog.h>  // stopwatch.h does not include all that it needs.
#include <spdlog/stopwatch.h>

#include "catalog/text.h"
#include "project/offer_groups.h"
#include "tools/cli/options.h"
#include "tools/cli/update_summary.h"

namespace facetry {
namespace {

struct OffersRequest {
  OffersOptions options;
  int threads = 1;
};

ExitStatus run_offers(const OffersRequest& request) {
  const spdlog::stopwatch stopwatch;
  const OffersResult result = group_offers(request.options, logged_run(request.threads));
  spdlog::info("Found {} among {} in {:.1f} s:", counted(result.groups, "product", "products"),
               counted(result.offers, "offer", "offers"), stopwatch.elapsed().count());
  spdlog::info("  {}", result.file.string());
  log_attention(request.options.tagging.project);
  return ExitStatus::done;
}

Action define_offers(CLI::App& command) {
  const auto request = std::make_shared<OffersRequest>();
  OffersOptions& options = request->options;
  add_tagging_options(command, options.tagging);
  add_rules_option(command, options.audience_rules);
  add_share_option(command, "--likeness", options.likeness, offers::GroupingOptions().likeness,
                   "How alike the offers of a group are. More makes smaller groups");
  add_threads_option(command, request->threads);
  return [request] { return run_offers(*request); };
}

const CommandRegistration kOffersCommand("offers", {"Group the offers of the same product", define_offers});

}  // namespace
}  // namespace facetry
