#include <spdlog/spdlog.h>  // stopwatch.h does not include all that it needs.
#include <spdlog/stopwatch.h>

#include "base/text.h"
#include "tools/cli/log.h"
#include "tools/cli/options.h"

namespace facetry {
namespace {

ExitStatus run_tag(const CommandRequest<TagOptions>& request) {
  const spdlog::stopwatch stopwatch;
  const TagResult result = tag(request.options, logged_run(request.threads));
  spdlog::info("Found {} in {} in {:.1f} s:", counted(result.mentions, "mention", "mentions"),
               counted(result.listings, "listing", "listings"), stopwatch.elapsed().count());
  log_files(result.files);
  log_attention(request.options.tagging.project);
  return ExitStatus::done;
}

Action define_tag(CLI::App& command) {
  const auto request = std::make_shared<CommandRequest<TagOptions>>();
  TagOptions& options = request->options;
  add_tagging_options(command, options.tagging);
  add_share_option(command, "--min-confidence", options.min_confidence, kMinConfidence,
                   "Leave out the mentions that are less likely than this to be right");
  const auto set_formats = [&options](const std::vector<std::string>& names) {
    options.format.emplace(names.begin(), names.end()).erase("csv");
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--format", set_formats,
          "Also write mentions.jsonl, attributes.csv or mentions.conll. `csv` alone writes none of them")
      ->type_name("NAME")
      ->delimiter(',')
      ->transform(CLI::IsMember({"csv", "jsonl", "columns", "conll"}, CLI::ignore_case));
  command.add_flag_function(
      "--index,!--no-index", [&options](std::int64_t count) { options.index = count > 0; },
      "Whether to write the index for `facetry search`. By default it is written");
  add_threads_option(command, request->threads);
  return [request] { return run_tag(*request); };
}

const CommandRegistration kTagCommand("tag",
                                      {"Find the values and the structure in each listing", define_tag});

}  // namespace
}  // namespace facetry
