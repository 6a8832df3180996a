#include <spdlog/spdlog.h>  // stopwatch.h does not include all that it needs.
#include <spdlog/stopwatch.h>

#include "base/text.h"
#include "tools/cli/log.h"
#include "tools/cli/options.h"

namespace facetry {
namespace {

ExitStatus run_audience(const CommandRequest<AudienceOptions>& request) {
  const spdlog::stopwatch stopwatch;
  const auto [male, female, kids, neutral, files, rows, customers] =
      find_audiences(request.options, logged_run(request.threads));
  spdlog::info("Judged {} in {:.1f} s: {} male, {} female, {} kids and {} neutral.",
               counted(male + female + kids + neutral, "product", "products"), stopwatch.elapsed().count(),
               male, female, kids, neutral);
  log_files(files);
  log_attention(request.options.tagging.project);
  return ExitStatus::done;
}

Action define_audience(CLI::App& command) {
  const auto request = std::make_shared<CommandRequest<AudienceOptions>>();
  AudienceOptions& options = request->options;
  add_tagging_options(command, options.tagging);
  CLI::Option* interactions = add_table_option(
      command, "--interactions", [&options](TableInput table) { options.interactions = std::move(table); },
      "Which customers met which products: a table of customer_id and product_id");
  command
      .add_flag_callback(
          "--no-interactions", [&options] { options.interactions.emplace(); },
          "Do without the interactions of the last run")
      ->excludes(interactions);
  add_rules_option(command, options.rules);
  command
      .add_option_function<std::string>(
          "--method", [&options](const std::string& name) { options.is_published = name == "published"; },
          "Use facetry's own method, or the published exchange loop")
      ->type_name("NAME")
      ->check(CLI::IsMember({"default", "published"}));
  const AudienceThresholds defaults;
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
