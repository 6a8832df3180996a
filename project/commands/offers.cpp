#include <fmt/format.h>

#include <numeric>

#include "base/file.h"
#include "base/option_range.h"
#include "base/parallel.h"
#include "facetry/tagging.h"
#include "io/table/csv.h"
#include "offers/grouping.h"
#include "project/store/outputs.h"
#include "project/tags/taggers.h"
#include "project/working_folder.h"

namespace facetry {
namespace {

std::vector<std::string> offer_file_names(const Settings& /*settings*/) { return {"offer_groups.csv"}; }

struct GroupedCategory {
  std::vector<OfferRow> rows;
  std::size_t groups = 0;
};

/// Tags a category's listings, and sorts them so that the order of the feed makes no difference.
std::vector<std::pair<Listing, Offer>> read_offers(const SpooledCategory& category, TaggerWorker& worker,
                                                   const AudienceRules& rules) {
  std::vector<std::pair<Listing, Offer>> read;
  const auto take = [&](const SpooledCategory& /*category*/, const Listing& listing, const Tagged& tagged,
                        const WordFeatureCache& word_cache) {
    read.emplace_back(Listing{listing.id, listing.title, "", listing.price, listing.seller},
                      offer_of(listing, tagged, word_cache, rules));
  };
  for (const Chunk& chunk : category.chunks) worker.tag(category, chunk, take);
  std::ranges::sort(read, {}, [](const auto& one) {
    return std::tie(one.first.title, one.first.seller, one.first.price, one.first.id);
  });
  return read;
}

GroupedCategory group_category(const SpooledCategory& category, TaggerWorker& worker,
                               const AudienceRules& rules, const GroupingOptions& options) {
  std::vector<std::pair<Listing, Offer>> read = read_offers(category, worker, rules);
  std::vector<Offer> offers;
  offers.reserve(read.size());
  for (auto& [listing, offer] : read) offers.push_back(std::move(offer));
  const auto [groups, families] = cluster_offers(offers, options);

  std::vector<int> order(read.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int i) { return std::tie(families[i], groups[i]); });
  GroupedCategory grouped;
  for (const int i : order) {
    const Listing& listing = read[i].first;
    const Listing& first = read[groups[i]].first;
    const std::string group = fmt::format(
        "g{:016x}", feature("group", hash_of(category.name), hash_of(first.id), hash_of(first.title)));
    grouped.rows.push_back({listing.id, category.name, group, families[i].empty() ? group : families[i],
                            listing.title, listing.price});
    grouped.groups += groups[i] == i ? 1 : 0;
  }
  return grouped;
}

}  // namespace

OffersResult group_offers(const OffersOptions& options, const RunOptions& run) {
  check_range("min_similarity", options.min_similarity, 0, 1);
  StateChange change{.input = {}, .parts = {"offers", "audience_rules"}};
  change.edit_subtree = [&](Settings& settings) {
    settings.offers.is_on = true;
    take_option(options.min_similarity, settings.offers.options.min_similarity);
  };
  change.edit_project = [&](Settings& settings) { take_option(options.rules, settings.audience_rules); };
  const WorkingFolder folder(options.tagging.project);
  Taggers taggers(folder.path(), options.tagging, {kOffersCommand.name, change, offer_file_names, true}, run);
  Project& project = taggers.project();
  const SettingsTree& settings = project.state().settings;
  const std::vector<StoredCategory> covered = kOffersCommand.categories(project);
  const std::string stamp = TaggingStamps(project).of(covered);
  const std::vector<SpooledCategory> categories = taggers.prepare(covered);

  const std::vector<std::string> names = offer_file_names(settings.root());
  Outputs outputs(project, kOffersCommand.name, names);
  AtomicFile report(outputs.folder() / names.front());
  report.append(csv_header({"id", "category", "group", "family", "title", "price"}));
  OffersResult result{0, 0, folder.lasting(names), {}};
  const auto write = [&](const GroupedCategory& grouped) {
    for (const auto& [id, category, group, family, title, price] : grouped.rows)
      report.append(safe_csv_line({id, category, group, family, title, price}));
    result.offers += grouped.rows.size();
    result.groups += grouped.groups;
    if (options.tagging.returns_rows)
      result.rows.insert(result.rows.end(), grouped.rows.begin(), grouped.rows.end());
  };
  const TaggingJob job = taggers.job(categories);
  work_in_order(categories.size(), run.threads, [&] {
    return [&, worker = std::make_shared<TaggerWorker>(job)](std::size_t i) {
      const GroupingOptions& grouping = settings.of(CategoryPath(categories[i].name)).offers.options;
      return [&, grouped = group_category(categories[i], *worker, taggers.audience_rules(), grouping)] {
        write(grouped);
      };
    };
  });
  report.commit(Keeping::cached);
  outputs.commit(stamp, {}, run);
  return result;
}

}  // namespace facetry
