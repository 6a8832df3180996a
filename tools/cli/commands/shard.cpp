#include <fmt/format.h>

#include "tools/cli/options.h"

namespace facetry {
namespace {

Action define_shard(CLI::App& command) {
  const auto options = std::make_shared<ShardOptions>();
  command.add_option("COUNTS", options->counts.path, "A table of each category and its number of rows")
      ->type_name("")
      ->required();
  command.add_option("--rows", options->rows, "About how many rows a shard should have")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  add_encoding_option(command, options->encoding);
  return [options] {
    for (const int number : shard(*options)) fmt::print("{}\n", number);
    return ExitStatus::done;
  };
}

const CommandRegistration kShardCommand("shard", {"Print, for each category, a shard that can be run alone",
                                                  define_shard, "For a cluster"});

}  // namespace
}  // namespace facetry
