#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <cmath>

#include "catalog/csv.h"
#include "catalog/text.h"
#include "project/tag.h"
#include "search/search.h"
#include "tools/cli/options.h"
#include "tools/cli/update_summary.h"

namespace facetry {
namespace {

struct SearchRequest {
  std::filesystem::path project;
  std::vector<std::string> words;
  std::optional<double> min_price;
  std::optional<double> max_price;
  float min_confidence = 0;
  std::size_t limit = 20;
  std::string format = "table";
  bool has_facets = false;
  int threads = 1;
};

using Cells = std::vector<std::string>;

/// With two decimals, or with all that it has.
std::string price_text(std::optional<double> price) {
  if (!price) return "";
  return std::round(100 * *price) / 100 == *price ? fmt::format("{:.2f}", *price)
                                                  : fmt::format("{:.15g}", *price);
}

std::vector<Cells> rows_of(const search::Results& results) {
  std::vector<Cells> rows{{"id", "category", "product_category", "brand", "model", "price", "title"}};
  for (const search::StoredListing& hit : results.hits)
    rows.push_back({hit.id, hit.category, hit.value_of("product_category"), hit.value_of("brand"),
                    hit.value_of("model"), price_text(hit.price), hit.title});
  return rows;
}

/// Tabs and line breaks in a cell become spaces.
void print_table(std::vector<Cells> rows) {
  constexpr std::size_t kWidest = 40;
  std::vector<std::size_t> widths(rows.front().size());
  for (Cells& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      std::ranges::replace_if(
          row[i], [](unsigned char c) { return c < ' '; }, ' ');
      widths[i] = std::max(widths[i], std::min(row[i].size(), kWidest));
    }
  }
  for (const Cells& row : rows) {
    for (std::size_t i = 0; i + 1 < row.size(); ++i) fmt::print("{:{}}  ", row[i], widths[i]);
    fmt::print("{}\n", row.back());
  }
}

void print_facets(const search::Results& results) {
  for (const auto& [level, values] : results.facets) {
    std::vector<Cells> rows{{std::string(search::kLevelNames[level]), "listings", "mean price"}};
    for (const auto& [key, name, totals] : values)
      rows.push_back(
          {key == 0 ? "(none)" : name, std::to_string(totals.listings), price_text(totals.mean_price())});
    fmt::print("\n");
    print_table(std::move(rows));
  }
}

ExitStatus run_search(const SearchRequest& request) {
  search::Query query = search::parse_query(fmt::to_string(fmt::join(request.words, " ")));
  query.min_confidence = request.min_confidence;
  if (request.min_price) query.min_price = request.min_price;
  if (request.max_price) query.max_price = request.max_price;
  search::SearchOptions options{request.limit > 0 ? request.limit : SIZE_MAX};
  if (request.has_facets || request.format == "json")
    options.facets = {search::category, search::product_category, search::brand, search::model};
  refresh_tags(request.project, logged_run(request.threads));
  const search::Results results = search::search(request.project, query, options);
  if (request.format == "json") {
    fmt::print("{}\n", json_of(results).dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
  } else if (request.format == "csv") {
    fmt::print("{}", csv_file(rows_of(results)));
  } else if (results.totals.listings > 0) {
    print_table(rows_of(results));
    print_facets(results);
  }
  std::fflush(stdout);
  const bool is_cut = results.hits.size() < results.totals.listings;
  spdlog::info("{}{}.", counted(results.totals.listings, "listing matches", "listings match"),
               is_cut ? ". --limit 0 shows all" : "");
  return ExitStatus::done;
}

Action define_search(CLI::App& command) {
  const auto request = std::make_shared<SearchRequest>();
  command.add_option("DIR", request->project, "The folder that `facetry tag --out` wrote")
      ->type_name("")
      ->required();
  command
      .add_option("QUERY", request->words,
                  R"(Words and fields: 'slim brand:spigen application:"iphone 7" price:5..20')")
      ->type_name("");
  command.add_option("--min-price", request->min_price, "Only listings that cost this or more")
      ->check(CLI::NonNegativeNumber)
      ->type_name("PRICE");
  command.add_option("--max-price", request->max_price, "Only listings that cost this or less")
      ->check(CLI::NonNegativeNumber)
      ->type_name("PRICE");
  add_share_option(command, "--min-confidence", request->min_confidence,
                   "Only count the mentions that are this sure");
  command.add_option("--limit", request->limit, "The most listings to show, or 0 for all")
      ->check(CLI::Range(0, INT_MAX))
      ->capture_default_str();
  command.add_option("--format", request->format, "How to print them")
      ->type_name("NAME")
      ->transform(CLI::IsMember({"table", "csv", "json"}, CLI::ignore_case))
      ->capture_default_str();
  command.add_flag("--facets", request->has_facets,
                   "Also count the matches by category, product category, brand and model");
  add_threads_option(command, request->threads);
  return [request] { return run_search(*request); };
}

const CommandRegistration kSearchCommand("search", {"Search the tagged listings by their fields and words",
                                                    define_search});

}  // namespace
}  // namespace facetry
