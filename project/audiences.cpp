#include "project/audiences.h"

#include <fmt/format.h>

#include "catalog/csv.h"
#include "catalog/file.h"
#include "catalog/input_error.h"
#include "catalog/parallel.h"
#include "offers/audience.h"
#include "offers/exchange.h"
#include "project/outputs.h"

namespace facetry {
namespace {

constexpr std::string_view kAudienceCommand = "audience";
constexpr const char* kProductsReport = "product_audience.csv";
constexpr const char* kCustomersReport = "customer_interest.csv";

bool has_audiences(const Settings& settings) { return settings.audience.is_on; }

std::vector<std::string> audience_file_names(const Settings& settings) {
  if (settings.audience.interactions.empty()) return {kProductsReport};
  return {kProductsReport, kCustomersReport};
}

StateChange change_for(const AudienceOptions& options) {
  StateChange change{.input = {}, .parts = {"audience", "audience_rules"}};
  change.edit_subtree = [](Settings& settings) { settings.audience.is_on = true; };
  change.edit_project = [&options](Settings& settings) {
    AudienceSettings& audience = settings.audience;
    if (!options.interactions && !audience.interactions.empty() && !is_regular_file(audience.interactions)) {
      throw InputError(fmt::format(
          "The last run's interactions, {}, cannot be read again. Give --interactions or --no-interactions.",
          audience.interactions.string()));
    }
    take_option(options.audience_rules, settings.audience_rules);
    take_option(options.interactions, audience.interactions);
    take_option(options.is_published, audience.is_published);
    take_option(options.customer_threshold, audience.options.customer_threshold);
    take_option(options.voter_threshold, audience.options.voter_threshold);
    take_option(options.agreement, audience.options.agreement);
  };
  return change;
}

struct Products {
  std::vector<std::string> ids;
  std::vector<offers::Product> all;
};

Products read_products(const Taggers& taggers, std::span<const Shelf> shelves,
                       const offers::AudienceRules& rules) {
  const std::map<const Shelf*, offers::Product> of_category = [&] {
    std::map<const Shelf*, offers::Product> ruled;
    tagging::WordBook book(taggers.lexicon());
    for (const Shelf& shelf : shelves) ruled[&shelf] = offers::product_of_category(shelf.name, book, rules);
    return ruled;
  }();
  Products products;
  tagging::tag_shelves(taggers.job(shelves), [&](const Shelf& /*shelf*/) {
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

}  // namespace

std::filesystem::path audience_rules_file(const Settings& settings) {
  return settings.audience_rules.empty() ? shipped_file("audience_rules.csv") : settings.audience_rules;
}

AudienceResult find_audiences(const AudienceOptions& options, const RunOptions& run) {
  Taggers taggers(options.tagging, change_for(options), kAudienceCommand, audience_file_names, run);
  Project& project = taggers.project();
  const Settings& root = project.state().settings.root();
  const AudienceSettings& settings = root.audience;
  const offers::AudienceRules rules(audience_rules_file(root), taggers.lexicon(),
                                    options.tagging.input.encoding);
  const std::vector<StoredCategory> categories = categories_where(project, has_audiences);
  const std::string stamp = tagging_stamp(project, categories);
  const Products products = read_products(taggers, taggers.prepare(categories), rules);
  Interactions interactions;
  if (!settings.interactions.empty()) {
    interactions = read_interactions(options.interactions.value_or(settings.interactions), products.ids,
                                     options.tagging.input.encoding);
    run.on_source(interactions.source);
  }
  std::vector<offers::Verdict> verdicts;
  with_threads(run.threads, [&] {
    verdicts = settings.is_published
                   ? offers::exchange_loop(products.all, interactions.customers, settings.options)
                   : offers::judge_audiences(products.all, interactions.customers);
  });

  Outputs outputs(project, kAudienceCommand, audience_file_names(root));
  replace_file(outputs.folder() / kProductsReport, products_report(products.ids, verdicts), Keeping::cached);
  if (!settings.interactions.empty()) {
    replace_file(outputs.folder() / kCustomersReport,
                 customers_report(interactions.customers, verdicts, settings.options.customer_threshold),
                 Keeping::cached);
  }
  outputs.commit(stamp, {}, run);

  const auto count = [&](offers::Audience audience) -> std::size_t {
    return std::ranges::count(verdicts, audience, &offers::Verdict::audience);
  };
  AudienceResult result{
      count(offers::male), count(offers::female), count(offers::kids), count(offers::neutral), {}};
  for (const std::string& name : audience_file_names(root)) result.files.push_back(project.folder() / name);
  return result;
}

bool are_audiences_stale(const Project& project) {
  const OutputRecord record = read_output_record(project.folder(), kAudienceCommand);
  return !record.files.empty() &&
         record.derived_from != tagging_stamp(project, categories_where(project, has_audiences));
}

}  // namespace facetry
