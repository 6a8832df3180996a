#include "io/feed/interactions.h"

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>

#include <algorithm>

#include "io/table/table.h"

namespace facetry {

Interactions read_interactions(const TableInput& input, std::span<const std::string> product_ids,
                               const Encoding& encoding) {
  const ColumnNames customer_names{"customer_id", "customer", "user id", "user", "buyer id", "visitor id"};
  const ColumnNames product_names{"product_id", "product", "listing id", "item id", "item", "sku"};
  constexpr std::string_view kRemedy = "Interactions have the columns customer_id and product_id.";
  absl::flat_hash_map<std::string_view, int> products;
  for (int number = 0; const std::string& id : product_ids) products.emplace(id, number++);

  absl::flat_hash_map<std::string, std::vector<int>> by_customer;
  std::size_t used = 0;
  RowTally nameless;
  RowTally unknown;
  Table table =
      stream_table(input, concatenate({customer_names, product_names}), encoding, [&](const Table& part) {
        const Column customer = part.column(customer_names, kRemedy);
        const Column product = part.column(product_names, kRemedy);
        for (const Row& row : part.rows) {
          const auto found = products.find(row[product]);
          if (row[customer].empty() || found == products.end()) {
            (row[customer].empty() ? nameless : unknown).add(row.number);
            continue;
          }
          by_customer[row[customer]].push_back(found->second);
          ++used;
        }
      });
  if (used == 0)
    table.reject({}, fmt::format("no row has a customer and the id of a listing, such as \"{}\". Give the "
                                 "listings' own ids as product_id.",
                                 product_ids.front()));
  if (products.size() < product_ids.size())
    table.notes.push_back(
        fmt::format("{} of the listings repeat an id, whose customers go to the first that has it",
                    product_ids.size() - products.size()));
  table.note_rows(nameless, "without a customer, skipped");
  table.note_rows(unknown, "of products that are not among the listings, skipped");

  Interactions interactions{
      {},
      describe_source(
          table, {{"customer_id", table.column(customer_names)}, {"product_id", table.column(product_names)}},
          used)};
  for (auto& [id, own_products] : by_customer) {
    std::ranges::sort(own_products);
    own_products.erase(std::ranges::unique(own_products).begin(), own_products.end());
    interactions.customers.push_back({id, std::move(own_products)});
  }
  std::ranges::sort(interactions.customers, {}, &Customer::id);
  return interactions;
}

}  // namespace facetry
