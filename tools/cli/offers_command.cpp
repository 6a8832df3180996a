#include <spdlog/spdlog.h>  // stopwatch.h does not include all that it needs.
#include <spdlog/stopwatch.h>

#include <numeric>

#include "catalog/csv.h"
#include "catalog/file.h"
#include "catalog/parallel.h"
#include "catalog/text.h"
#include "offers/grouping.h"
#include "tools/cli/options.h"
#include "tools/cli/tagging_run.h"

namespace facetry {
namespace {

struct OffersRequest {
  TaggingRequest tagging;
  std::filesystem::path rules;
  offers::GroupingOptions options;
};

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

ExitStatus run_offers(const OffersRequest& request) {
  const spdlog::stopwatch stopwatch;
  const TaggingRun run(request.tagging);
  const offers::AudienceRules rules(request.rules, run.lexicon());
  const std::filesystem::path path = request.tagging.out / "offer_groups.csv";
  remove_drafts(path);
  Draft report(path);
  report.append(csv_header({"id", "category", "group", "family", "title", "price"}));
  const tagging::TaggingJob job = run.job();
  GroupedShelf all;
  work_in_order(job.shelves.size(), job.threads, [&] {
    return [&, desk = std::make_shared<tagging::Desk>(job)](std::size_t i) {
      return [&, grouped = group_shelf(job.shelves[i], *desk, rules, request.options)] {
        report.append(grouped.rows);
        all.offers += grouped.offers;
        all.groups += grouped.groups;
      };
    };
  });
  report.commit(Keeping::cached);
  spdlog::info("Found {} among {} in {:.1f} s:\n  {}", counted(all.groups, "product", "products"),
               counted(all.offers, "offer", "offers"), stopwatch.elapsed().count(), path.string());
  return ExitStatus::done;
}

Action define_offers(CLI::App& command) {
  const auto request = std::make_shared<OffersRequest>();
  add_tagging_options(command, request->tagging);
  add_rules_option(command, request->rules);
  add_share_option(command, "--likeness", request->options.likeness,
                   "How alike the offers of a group are. More makes smaller groups");
  return [request] { return run_offers(*request); };
}

const CommandRegistration kOffersCommand("offers", {"Group the offers of the same product", define_offers});

}  // namespace
}  // namespace facetry
