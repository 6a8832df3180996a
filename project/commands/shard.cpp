#include <charconv>

#include "base/option_range.h"
#include "catalog/pooling.h"
#include "facetry/discovery.h"
#include "io/feed/shop_export.h"
#include "io/table/table.h"

namespace facetry {

std::vector<int> shard(const ShardOptions& options) {
  check_range("rows", options.rows, 1, 1e15);
  const Table table = read_table(options.counts, {"category", "rows"}, options.encoding);
  const Column category = table.column({"category"});
  const Column rows = table.column({"rows"});
  const ShopExport as_listings(table);
  std::vector<CategorySize> sizes;
  for (const Row& row : table.rows) {
    CategorySize& size = sizes.emplace_back(as_listings.category_of(row, category));
    const std::string_view cell = row[rows];
    const auto [end, error] = std::from_chars(cell.begin(), cell.end(), size.rows);
    if (error != std::errc() || end != cell.end())
      table.reject(row, "its rows are no whole number. Count them again.");
  }
  return shards_of(sizes, options.rows);
}

}  // namespace facetry
