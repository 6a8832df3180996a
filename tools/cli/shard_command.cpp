#include <fmt/format.h>

#include <charconv>

#include "catalog/pooling.h"
#include "catalog/shop_export.h"
#include "tools/cli/command.h"
#include "tools/cli/options.h"

namespace facetry {
namespace {

struct ShardRequest {
  std::filesystem::path counts;
  Encoding encoding;
  std::size_t rows = 200'000;
};

ExitStatus run_shard(const ShardRequest& request) {
  const Table table = read_table(request.counts, {"category", "rows"}, request.encoding);
  const Column category = table.column({"category"});
  const Column rows = table.column({"rows"});
  const ShopExport as_listings(table);
  std::vector<CategorySize> sizes;
  for (const Row& row : table.rows) {
    CategorySize& size = sizes.emplace_back(as_listings.category_of(row, category));
    if (std::from_chars(row[rows].data(), row[rows].data() + row[rows].size(), size.rows).ec != std::errc())
      table.reject(row, "its rows are no whole number. Count them again.");
  }
  for (const int shard : shards_of(sizes, request.rows)) fmt::print("{}\n", shard);
  return ExitStatus::done;
}

Action define_shard(CLI::App& command) {
  const auto request = std::make_shared<ShardRequest>();
  command.add_option("COUNTS", request->counts, "A table of category and rows")->type_name("")->required();
  command.add_option("--rows", request->rows, "About how many a shard has")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  add_encoding_option(command, request->encoding);
  return [request] { return run_shard(*request); };
}

const CommandRegistration kShardCommand("shard", {"Print, for each category, a shard that can be run alone",
                                                  define_shard, "For a cluster"});

}  // namespace
}  // namespace facetry
