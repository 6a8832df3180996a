#include <fmt/format.h>

#include "audience/audience.h"
#include "audience/exchange.h"
#include "base/enums.h"
#include "base/file.h"
#include "base/option_range.h"
#include "base/parallel.h"
#include "facetry/tagging.h"
#include "io/table/csv.h"
#include "project/store/outputs.h"
#include "project/tags/taggers.h"
#include "project/working_folder.h"

namespace facetry {
namespace {

constexpr const char* kProductsReport = "product_audience.csv";
constexpr const char* kCustomersReport = "customer_interest.csv";

/// Returns the given table of interactions, or else the last run's. Throws InputError if that cannot be read
/// again.
std::optional<TableInput> interactions_for(const AudienceOptions& options, const AudienceSettings& settings) {
  TableInput table = options.interactions.value_or(settings.interactions);
  if (table.path.empty() && !table.rows) return std::nullopt;
  if (!options.interactions && !is_regular_file(table.path)) {
    throw InputError(fmt::format(
        "The last run's interactions, {}, cannot be read again. Give `interactions` or `interactions=false`.",
        table.path.string()));
  }
  return table;
}

/// Saves a table's path for later runs, once the table has been read. A table from memory is saved as `-`,
/// like standard input, because neither can be read again.
void remember_interactions(Project& project, const TableInput& table) {
  State state = project.state();
  const std::optional<std::filesystem::path> path = table.rows ? "-" : table.path;
  state.settings.edit({}, [&](Settings& settings) { take_option(path, settings.audience.interactions); });
  project.set_state(std::move(state));
}

StateChange change_for(const AudienceOptions& options) {
  StateChange change{.input = {}, .parts = {"audience", "audience_rules"}};
  change.edit_subtree = [](Settings& settings) { settings.audience.is_on = true; };
  change.edit_project = [&options](Settings& settings) {
    AudienceSettings& audience = settings.audience;
    take_option(options.rules, settings.audience_rules);
    take_option(options.is_published, audience.is_published);
    take_option(options.customer_threshold, audience.options.customer_threshold);
    take_option(options.voter_threshold, audience.options.voter_threshold);
    take_option(options.agreement, audience.options.agreement);
  };
  return change;
}

struct TaggedProducts {
  std::vector<std::string> ids;
  std::vector<Product> all;
};

TaggedProducts read_products(const Taggers& taggers, std::span<const SpooledCategory> categories,
                             const AudienceRules& rules) {
  const std::map<const SpooledCategory*, Product> of_category = [&] {
    std::map<const SpooledCategory*, Product> ruled;
    WordFeatureCache word_cache(taggers.lexicon());
    for (const SpooledCategory& spooled : categories)
      ruled[&spooled] = product_of_category(spooled.name, word_cache, rules);
    return ruled;
  }();
  TaggedProducts products;
  tag_categories(taggers.job(categories), [&](const SpooledCategory& /*spooled*/) {
    const auto batch = std::make_shared<TaggedProducts>();
    const auto take = [&, batch](const SpooledCategory& spooled, const Listing& listing, const Tagged& tagged,
                                 const WordFeatureCache& word_cache) {
      batch->ids.push_back(listing.id);
      batch->all.push_back(product_of(of_category.at(&spooled), tagged, word_cache, rules));
    };
    const std::function<void()> commit = [&, batch] {
      std::ranges::move(batch->ids, std::back_inserter(products.ids));
      std::ranges::move(batch->all, std::back_inserter(products.all));
    };
    return Collector{take, [commit] { return std::function(commit); }};
  });
  return products;
}

std::string name_of(Audience audience) { return std::string(kAudienceNames[index_of(audience)]); }

/// Writes product_audience.csv, and also adds its rows to `kept` unless that is null.
void write_products(const std::filesystem::path& folder, std::span<const std::string> ids,
                    std::span<const AudienceEstimate> estimates, std::vector<AudienceRow>* kept) {
  AtomicFile report(folder / kProductsReport);
  report.append(csv_header({"id", "audience", "confidence", "evidence"}));
  for (std::size_t i = 0; i < ids.size(); ++i) {
    const auto& [audience, confidence, evidence] = estimates[i];
    report.append(safe_csv_line({ids[i], name_of(audience), fmt::format("{:.3f}", confidence), evidence}));
    if (kept) kept->push_back({ids[i], name_of(audience), confidence, std::string(evidence)});
  }
  report.commit(Keeping::cached);
}

void write_customers(const std::filesystem::path& folder, std::span<const Customer> customers,
                     std::span<const AudienceEstimate> estimates, float threshold,
                     std::vector<CustomerRow>* kept) {
  AtomicFile report(folder / kCustomersReport);
  report.append(csv_header({"customer_id", "products", "male", "female", "kids", "neutral", "shops_for"}));
  for (const Customer& customer : customers) {
    const Interest interest = interest_of(customer, estimates);
    CustomerRow row{customer.id, customer.products.size(), {}, name_of(interest.shops_for(threshold))};
    for (std::size_t i = 0; i < row.shares.size(); ++i)
      row.shares[i] = interest.counts[i] / static_cast<double>(row.products);
    const auto share = [&](Audience audience) {
      return fmt::format("{:.3f}", row.shares[index_of(audience)]);
    };
    report.append(
        safe_csv_line({row.id, std::to_string(row.products), share(Audience::male), share(Audience::female),
                       share(Audience::kids), share(Audience::neutral), row.shops_for}));
    if (kept) kept->push_back(std::move(row));
  }
  report.commit(Keeping::cached);
}

}  // namespace

AudienceResult find_audiences(const AudienceOptions& options, const RunOptions& run) {
  check_range("customer_threshold", options.customer_threshold, 0, 1);
  check_range("voter_threshold", options.voter_threshold, 0, 1);
  check_range("agreement", options.agreement, 0, 1);
  const auto file_names = [&](const Settings& settings) {
    return interactions_for(options, settings.audience)
               ? std::vector<std::string>{kProductsReport, kCustomersReport}
               : std::vector<std::string>{kProductsReport};
  };
  const WorkingFolder folder(options.tagging.project);
  if (options.interactions)
    check_outputs(folder.path(), kAudienceCommand.name, file_names({}),
                  std::array{options.interactions->path});
  Taggers taggers(folder.path(), options.tagging,
                  {kAudienceCommand.name, change_for(options), file_names, true}, run);
  Project& project = taggers.project();
  const Settings root = project.state().settings.root();
  const AudienceSettings& settings = root.audience;
  const std::vector<StoredCategory> covered = kAudienceCommand.categories(project);
  const std::string stamp = TaggingStamps(project).of(covered);
  const TaggedProducts products = read_products(taggers, taggers.prepare(covered), taggers.audience_rules());

  const std::optional<TableInput> table = interactions_for(options, settings);
  Interactions interactions;
  if (table) {
    interactions = read_interactions(*table, products.ids, options.tagging.input.encoding);
    run.on_source(interactions.source);
  }
  if (options.interactions) remember_interactions(project, *options.interactions);
  std::vector<AudienceEstimate> estimates;
  with_threads(run.threads, [&] {
    estimates = settings.is_published ? exchange_loop(products.all, interactions.customers, settings.options)
                                      : judge_audiences(products.all, interactions.customers);
  });

  const auto count = [&](Audience audience) -> std::size_t {
    return std::ranges::count(estimates, audience, &AudienceEstimate::audience);
  };
  AudienceResult result{count(Audience::male), count(Audience::female), count(Audience::kids),
                        count(Audience::neutral), folder.lasting(file_names(root))};
  const bool returns_rows = options.tagging.returns_rows;
  Outputs outputs(project, kAudienceCommand.name, file_names(root));
  write_products(outputs.folder(), products.ids, estimates, returns_rows ? &result.rows : nullptr);
  if (table) {
    write_customers(outputs.folder(), interactions.customers, estimates, settings.options.customer_threshold,
                    returns_rows ? &result.customers : nullptr);
  }
  outputs.commit(stamp, {}, run);
  return result;
}

}  // namespace facetry
