#include <spdlog/spdlog.h>

#include "base/text.h"
#include "tools/cli/log.h"
#include "tools/cli/options.h"

namespace facetry {
namespace {

ExitStatus run_merge(const CommandRequest<MergeOptions>& request) {
  const MergeResult result = merge(request.options, logged_run(request.threads));
  spdlog::info("Merged {} into {}.", counted(result.categories, "category", "categories"),
               request.options.project.string());
  log_attention(request.options.project);
  return log_failures(result.updated);
}

Action define_merge(CLI::App& command) {
  const auto request = std::make_shared<CommandRequest<MergeOptions>>();
  command
      .add_option("PART", request->options.parts,
                  "The folders that `discover` and `tag` wrote for each shard")
      ->type_name("")
      ->required();
  add_table_option(
      command, "--taxonomy",
      [options = &request->options](TableInput table) { options->taxonomy = std::move(table); },
      "The taxonomy that the parts were given. The default is their own copy");
  command
      .add_option("--out", request->options.project,
                  "The project folder, whose listings and reports the parts replace")
      ->type_name("DIR")
      ->required();
  add_encoding_option(command, request->options.encoding);
  add_threads_option(command, request->threads);
  return [request] { return run_merge(*request); };
}

const CommandRegistration kMergeCommand("merge", {"Join the folders of all shards into one project",
                                                  define_merge, "For a cluster"});

}  // namespace
}  // namespace facetry
