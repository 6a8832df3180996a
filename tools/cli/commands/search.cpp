#include <spdlog/spdlog.h>

#include <climits>

#include "base/enums.h"
#include "base/text.h"
#include "tools/cli/log.h"
#include "tools/cli/options.h"

namespace facetry {
namespace {

using Cells = std::vector<std::string>;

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

void print_facets(const SearchResult& result) {
  for (const auto& [facet, values] : result.facets) {
    std::vector<Cells> rows{{std::string(kFacetNames[index_of(facet)]), "listings", "mean price"}};
    for (const auto& [key, name, totals] : values)
      rows.push_back(
          {key == 0 ? "(none)" : name, std::to_string(totals.listings), price_text(totals.mean_price())});
    fmt::print("\n");
    print_table(std::move(rows));
  }
}

struct SearchRequest : CommandRequest<SearchOptions> {
  std::vector<std::string> words;
  std::optional<float> min_confidence;
  std::string format = "table";
};

ExitStatus run_search(const SearchRequest& request) {
  SearchOptions options = request.options;
  options.query = fmt::to_string(fmt::join(request.words, " "));
  options.min_confidence = request.min_confidence.value_or(0);
  options.facets |= request.format == "json";
  const SearchResult result = search(options, logged_run(request.threads));
  if (request.format == "json") {
    fmt::print("{}\n", search_json(result));
  } else if (request.format == "csv") {
    fmt::print("{}", search_csv(result));
  } else if (result.totals.listings > 0) {
    print_table(search_table(result));
    print_facets(result);
  }
  std::fflush(stdout);
  const bool is_cut = result.hits.size() < result.totals.listings;
  spdlog::info("{}{}.", counted(result.totals.listings, "listing matches", "listings match"),
               is_cut ? ". --limit 0 shows all" : "");
  return ExitStatus::done;
}

Action define_search(CLI::App& command) {
  const auto request = std::make_shared<SearchRequest>();
  SearchOptions& options = request->options;
  add_project_option(command, options.project);
  command
      .add_option("QUERY", request->words,
                  R"(Words and fields, as in 'slim brand:spigen application:"iphone 7" price:5..20')")
      ->type_name("");
  command.add_option("--min-price", options.min_price, "Find only listings that cost this or more")
      ->check(CLI::NonNegativeNumber)
      ->type_name("PRICE");
  command.add_option("--max-price", options.max_price, "Find only listings that cost this or less")
      ->check(CLI::NonNegativeNumber)
      ->type_name("PRICE");
  add_share_option(command, "--min-confidence", request->min_confidence, 0,
                   "Count only the mentions that are at least this likely to be right");
  command.add_option("--limit", options.limit, "The most listings to show, or 0 for all")
      ->check(CLI::Range(0, INT_MAX))
      ->capture_default_str();
  command.add_option("--format", request->format, "How to print the listings")
      ->type_name("NAME")
      ->transform(CLI::IsMember({"table", "csv", "json"}, CLI::ignore_case))
      ->capture_default_str();
  command.add_flag("--facets", options.facets,
                   "Also count the matches by category, product category, brand and model");
  add_threads_option(command, request->threads);
  return [request] { return run_search(*request); };
}

const CommandRegistration kSearchCommand("search", {"Search the tagged listings by their fields and words",
                                                    define_search});

}  // namespace
}  // namespace facetry
