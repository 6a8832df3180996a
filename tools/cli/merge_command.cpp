#include <spdlog/spdlog.h>

#include "catalog/text.h"
#include "project/merge.h"
#include "tools/cli/options.h"
#include "tools/cli/update_summary.h"

namespace facetry {
namespace {

struct MergeRequest {
  MergeOptions options;
  int threads = 1;
};

ExitStatus run_merge(const MergeRequest& request) {
  const MergeResult result = merge(request.options, logged_run(request.threads));
  spdlog::info("Merged {} into {}.", counted(result.categories, "category", "categories"),
               request.options.project.string());
  log_attention(request.options.project);
  return log_failures(result.updated);
}

Action define_merge(CLI::App& command) {
  const auto request = std::make_shared<MergeRequest>();
  command
      .add_option("PART", request->options.parts,
                  "The folders that `discover` and `tag` wrote for each shard")
      ->type_name("")
      ->required();
  command.add_option("--taxonomy", request->options.taxonomy, "The one that they were given")
      ->type_name("FILE");
  command.add_option("--out", request->options.project, "The project folder, whose reports they replace")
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
