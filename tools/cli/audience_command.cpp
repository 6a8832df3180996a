#include <spdlog/spdlog.h>  // stopwatch.h does not include all that it needs.
#include <spdlog/stopwatch.h>

#include "catalog/text.h"
#include "project/audiences.h"
#include "tools/cli/options.h"
#include "tools/cli/update_summary.h"

namespace facetry {
namespace {

struct AudienceRequest {
  AudienceOptions options;
  int threads = 1;
};

ExitStatus run_audience(const AudienceRequest& request) {
  const spdlog::stopwatch stopwatch;
  const auto [male, female, kids, neutral, files] =
      find_audiences(request.options, logged_run(request.threads));
  spdlog::info("Judged {} in {:.1f} s: {} male, {} female, {} kids and {} neutral.",
               counted(male + female + kids + neutral, "product", "products"), stopwatch.elapsed().count(),
               male, female, kids, neutral);
  for (const std::filesystem::path& file : files) spdlog::info("  {}", file.string());
  log_attention(request.options.tagging.project);
  return ExitStatus::done;
}

Action define_audience(CLI::App& command) {
  const auto request = std::make_shared<AudienceRequest>();
  AudienceOptions& options = request->options;
  add_tagging_options(command, options.tagging);
  CLI::Option* interactions =
      command.add_option("--interactions", options.interactions, "A table of customer_id and product_id")
          ->type_name("FILE");
  command
      .add_flag_callback(
          "--no-interactions", [&options] { options.interactions.emplace(); },
          "Do without the interactions of the last run")
      ->excludes(interactions);
  add_rules_option(command, options.audience_rules);
  command
      .add_option_function<std::string>(
          "--method", [&options](const std::string& name) { options.is_published = name == "published"; },
          "Our method, or the published exchange loop")
      ->type_name("NAME")
      ->check(CLI::IsMember({"default", "published"}));
  const offers::ExchangeOptions defaults;
  add_share_option(command, "--customer-threshold", options.customer_threshold, defaults.customer_threshold,
                   "A customer with more than this share of one audience shops for it");
  add_share_option(command, "--voter-threshold", options.voter_threshold, defaults.voter_threshold,
                   "In the published loop, a customer with more than this share votes");
  add_share_option(command, "--agreement", options.agreement, defaults.agreement,
                   "In the published loop, a product needs this share of its votes");
  add_threads_option(command, request->threads);
  return [request] { return run_audience(*request); };
}

const CommandRegistration kAudienceCommand(
    "audience", {"Say whether each product is for men, women, children or everyone", define_audience});

}  // namespace
}  // namespace facetry
