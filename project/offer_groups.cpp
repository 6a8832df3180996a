#include "project/offer_groups.h"

#include <fmt/format.h>

#include <numeric>

#include "catalog/csv.h"
#include "catalog/file.h"
#include "catalog/parallel.h"
#include "offers/grouping.h"
#include "project/audiences.h"
#include "project/outputs.h"

namespace facetry {
namespace {

constexpr std::string_view kOffersCommand = "offers";
constexpr const char* kOfferGroups = "offer_groups.csv";

bool is_grouped(const Settings& settings) { return settings.offers.is_on; }

struct GroupedShelf {
  std::string rows;
  std::size_t offers = 0;
  std::size_t groups = 0;
};

GroupedShelf group_shelf(const Shelf& shelf, tagging::Desk& desk, const offers::AudienceRules& rules,
                         const offers::GroupingOptions& options) {
  std::vector<std::pair<Listing, offers::Offer>> read;
  for (const Bundle& bundle : shelf.bundles) {
    desk.tag(shelf, bundle,
             [&](const Shelf& /*shelf*/, const Listing& listing, const tagging::Tagged& tagged,
                 const tagging::WordBook& book) {
               read.emplace_back(Listing{listing.id, listing.title, "", listing.price, listing.seller},
                                 offers::offer_of(listing, tagged, book, rules));
             });
  }
  // So that the order of the feed makes no difference.
  std::ranges::sort(read, {}, [](const auto& one) {
    return std::tie(one.first.title, one.first.seller, one.first.price, one.first.id);
  });
  std::vector<offers::Offer> sorted;
  sorted.reserve(read.size());
  for (auto& [listing, offer] : read) sorted.push_back(std::move(offer));
  const auto [groups, families] = offers::group_offers(sorted, options);

  std::vector<int> order(read.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int i) { return std::tie(families[i], groups[i]); });
  GroupedShelf grouped{"", read.size()};
  for (const int i : order) {
    const Listing& listing = read[i].first;
    const std::string group =
        fmt::format("g{:016x}", tagging::feature("group", tagging::hash_of(shelf.name),
                                                 tagging::hash_of(read[groups[i]].first.id),
                                                 tagging::hash_of(read[groups[i]].first.title)));
    grouped.rows += safe_csv_line({listing.id, shelf.name, group, families[i].empty() ? group : families[i],
                                   listing.title, listing.price});
    grouped.groups += groups[i] == i ? 1 : 0;
  }
  return grouped;
}

}  // namespace

OffersResult group_offers(const OffersOptions& options, const RunOptions& run) {
  StateChange change{.input = {}, .parts = {"offers", "audience_rules"}};
  change.edit_subtree = [&](Settings& settings) {
    settings.offers.is_on = true;
    take_option(options.likeness, settings.offers.options.likeness);
  };
  change.edit_project = [&](Settings& settings) {
    take_option(options.audience_rules, settings.audience_rules);
  };
  const auto names = [](const Settings& /*settings*/) { return std::vector<std::string>{kOfferGroups}; };
  Taggers taggers(options.tagging, change, kOffersCommand, names, run);
  Project& project = taggers.project();
  const SettingsTree& settings = project.state().settings;
  const offers::AudienceRules rules(audience_rules_file(settings.root()), taggers.lexicon(),
                                    options.tagging.input.encoding);
  const std::vector<StoredCategory> categories = categories_where(project, is_grouped);
  const std::string stamp = tagging_stamp(project, categories);
  const std::vector<Shelf> shelves = taggers.prepare(categories);

  Outputs outputs(project, kOffersCommand, names(settings.root()));
  Draft report(outputs.folder() / kOfferGroups);
  report.append(csv_header({"id", "category", "group", "family", "title", "price"}));
  const tagging::TaggingJob job = taggers.job(shelves);
  OffersResult result{.file = project.folder() / kOfferGroups};
  work_in_order(shelves.size(), run.threads, [&] {
    return [&, desk = std::make_shared<tagging::Desk>(job)](std::size_t i) {
      const offers::GroupingOptions& grouping = settings.of(CategoryPath(shelves[i].name)).offers.options;
      return [&, grouped = group_shelf(shelves[i], *desk, rules, grouping)] {
        report.append(grouped.rows);
        result.offers += grouped.offers;
        result.groups += grouped.groups;
      };
    };
  });
  report.commit(Keeping::cached);
  outputs.commit(stamp, {}, run);
  return result;
}

bool are_offer_groups_stale(const Project& project) {
  const OutputRecord record = read_output_record(project.folder(), kOffersCommand);
  return !record.files.empty() &&
         record.derived_from != tagging_stamp(project, categories_where(project, is_grouped));
}

}  // namespace facetry
