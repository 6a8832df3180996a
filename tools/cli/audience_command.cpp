#include <spdlog/spdlog.h>  // stopwatch.h does not include all that it needs.
#include <spdlog/stopwatch.h>

#include "catalog/csv.h"
#include "catalog/file.h"
#include "catalog/parallel.h"
#include "catalog/text.h"
#include "offers/audience.h"
#include "offers/exchange.h"
#include "tools/cli/input_summary.h"
#include "tools/cli/options.h"
#include "tools/cli/tagging_run.h"

namespace facetry {
namespace {

struct AudienceRequest {
  TaggingRequest tagging;
  std::optional<std::filesystem::path> interactions;
  std::filesystem::path rules;
  std::string method = "default";
  offers::ExchangeOptions options;
};

struct Products {
  std::vector<std::string> ids;
  std::vector<offers::Product> all;
};

Products read_products(const TaggingRun& run, const offers::AudienceRules& rules) {
  const std::map<const Shelf*, offers::Product> of_category = [&] {
    std::map<const Shelf*, offers::Product> ruled;
    tagging::WordBook book(run.lexicon());
    for (const Shelf& shelf : run.shelves())
      ruled[&shelf] = offers::product_of_category(shelf.name, book, rules);
    return ruled;
  }();
  Products products;
  tagging::tag_shelves(run.job(), [&] {
    const auto chunk = std::make_shared<Products>();
    const auto take = [&, chunk](const Shelf& shelf, const Listing& listing, const tagging::Tagged& tagged,
                                 const tagging::WordBook& book) {
      chunk->ids.push_back(listing.id);
      chunk->all.push_back(offers::product_of(of_category.at(&shelf), tagged, book, rules));
    };
    const std::function<void()> commit = [&, chunk] {
      std::ranges::move(chunk->ids, std::back_inserter(products.ids));
      std::ranges::move(chunk->all, std::back_inserter(products.all));
    };
    return tagging::Collector{take, [commit] { return std::function(commit); }};
  });
  return products;
}

std::string products_report(std::span<const std::string> ids, std::span<const offers::Verdict> verdicts) {
  std::string report = csv_header({"id", "audience", "confidence", "evidence"});
  for (std::size_t i = 0; i < ids.size(); ++i) {
    const auto& [audience, confidence, evidence] = verdicts[i];
    report += safe_csv_line(
        {ids[i], offers::kAudienceNames[audience], fmt::format("{:.3f}", confidence), evidence});
  }
  return report;
}

std::string customers_report(std::span<const Customer> customers, std::span<const offers::Verdict> verdicts,
                             float threshold) {
  std::string report =
      csv_header({"customer_id", "products", "male", "female", "kids", "neutral", "shops_for"});
  for (const Customer& customer : customers) {
    const offers::Interest interest = offers::interest_of(customer, verdicts);
    const auto share = [&](offers::Audience audience) {
      return fmt::format("{:.3f}", interest.counts[audience] / static_cast<double>(customer.products.size()));
    };
    report += safe_csv_line({customer.id, std::to_string(customer.products.size()), share(offers::male),
                             share(offers::female), share(offers::kids), share(offers::neutral),
                             offers::kAudienceNames[interest.shops_for(threshold)]});
  }
  return report;
}

ExitStatus run_audience(const AudienceRequest& request) {
  const spdlog::stopwatch stopwatch;
  const TaggingRun run(request.tagging);
  const Products products =
      read_products(run, offers::AudienceRules(request.rules, run.lexicon(), request.tagging.input.encoding));
  Interactions interactions;
  if (request.interactions) {
    interactions = read_interactions(*request.interactions, products.ids, request.tagging.input.encoding);
    log_source(interactions.source);
  }
  std::vector<offers::Verdict> verdicts;
  with_threads(request.tagging.threads, [&] {
    verdicts = request.method == "published"
                   ? offers::exchange_loop(products.all, interactions.customers, request.options)
                   : offers::judge_audiences(products.all, interactions.customers);
  });

  const std::filesystem::path of_products = request.tagging.out / "product_audience.csv";
  const std::filesystem::path of_customers = request.tagging.out / "customer_interest.csv";
  replace_file(of_products, products_report(products.ids, verdicts), Keeping::cached);
  if (request.interactions)
    replace_file(of_customers,
                 customers_report(interactions.customers, verdicts, request.options.customer_threshold),
                 Keeping::cached);
  if (!request.interactions) remove(of_customers);  // It rests on other verdicts.
  const auto count = [&](offers::Audience audience) {
    return std::ranges::count(verdicts, audience, &offers::Verdict::audience);
  };
  spdlog::info("Judged {} in {:.1f} s: {} male, {} female, {} kids and {} neutral.\n  {}",
               counted(verdicts.size(), "product", "products"), stopwatch.elapsed().count(),
               count(offers::male), count(offers::female), count(offers::kids), count(offers::neutral),
               of_products.string());
  if (request.interactions) spdlog::info("  {}", of_customers.string());
  return ExitStatus::done;
}

Action define_audience(CLI::App& command) {
  const auto request = std::make_shared<AudienceRequest>();
  add_tagging_options(command, request->tagging);
  command.add_option("--interactions", request->interactions, "A table of customer_id and product_id")
      ->type_name("FILE");
  add_rules_option(command, request->rules);
  command.add_option("--method", request->method, "Our method, or the published exchange loop")
      ->type_name("NAME")
      ->check(CLI::IsMember({"default", "published"}));
  offers::ExchangeOptions& options = request->options;
  add_share_option(command, "--customer-threshold", options.customer_threshold,
                   "A customer with more than this share of one audience shops for it");
  add_share_option(command, "--voter-threshold", options.voter_threshold,
                   "In the published loop, a customer with more than this share votes");
  add_share_option(command, "--agreement", options.agreement,
                   "In the published loop, a product needs this share of its votes");
  return [request] { return run_audience(*request); };
}

const CommandRegistration kAudienceCommand(
    "audience", {"Say whether each product is for men, women, children or everyone", define_audience});

}  // namespace
}  // namespace facetry
