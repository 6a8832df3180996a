#include "io/feed/feed.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <ranges>

#include "base/text.h"
#include "catalog/category_path.h"
#include "facetry/input.h"
#include "io/feed/taxonomy_reader.h"

namespace facetry {
namespace {

// Quotes the first few names of categories or branches, for a message.
std::string some_names(std::ranges::input_range auto&& named) {
  std::vector<std::string> names;
  for (const auto& item : named | std::views::take(3)) names.emplace_back(display_name(item.name));
  return quoted_list(names);
}

void keep_subtree(std::vector<SpooledCategory>& spooled_categories, const std::string& name) {
  const std::string examples = some_names(spooled_categories);
  const CategoryPath subtree(name);
  std::erase_if(spooled_categories, [&](const SpooledCategory& spooled) {
    return !subtree.contains(CategoryPath(spooled.name));
  });
  if (spooled_categories.empty()) {
    throw InputError(fmt::format(
        "No listing is in or below \"{}\". Give `category` a path from the top level down, such as {}.", name,
        examples));
  }
}

/// Returns the tables of listings, with each folder replaced by the tables in it, other than the taxonomy.
std::vector<TableInput> listing_files(const Input& input, std::vector<std::string>& notes) {
  static const RE2 table_name(R"((?i)[^.~].*\.(?:csv|tsv|txt|xlsx|json|jsonl|ndjson|xml)(?:\.gz)?)",
                              RE2::Latin1);
  std::vector<TableInput> files;
  for (const TableInput& table : input.listings) {
    const std::filesystem::path& path = table.path;
    std::error_code error;
    if (table.rows || !is_directory(path, error)) {
      files.push_back(table);
      continue;
    }
    const std::size_t before = files.size();
    std::vector<std::string> others;
    for (const std::filesystem::path& file :
         std::set<std::filesystem::path>(std::filesystem::directory_iterator(path, error), {})) {
      if (input.taxonomy && equivalent(file, input.taxonomy->path, error)) continue;
      if (is_regular_file(file, error) && RE2::FullMatch(file.filename().string(), table_name)) {
        files.emplace_back(file);
      } else {
        others.push_back(file.filename());
      }
    }
    if (files.size() == before)
      throw InputError(fmt::format(
          "{} holds no CSV, TSV, xlsx, JSON or XML file that can be read. Name the files.", path.string()));
    if (!others.empty())
      notes.push_back(fmt::format("In {}, these were not read: {:.300}", path.string(), quoted_list(others)));
  }
  return files;
}

/// Adds the values in the listings' own columns to the taxonomy, and returns their number. Values that differ
/// only in case are added once.
std::size_t add_feed_values(const Listings& listings, Taxonomy& taxonomy) {
  constexpr std::size_t kLongestValue = 100;
  std::size_t added = 0;
  for (const SpooledCategory& category : listings.spooled_categories) {
    const auto found = listings.attributes.find(CategoryPath(category.name));
    // Values without a category would apply to every other category too.
    if (found == listings.attributes.end() ||
        (found->first.is_root() && listings.spooled_categories.size() > 1))
      continue;
    for (std::set<Attribute> seen; const auto& [type, value] : found->second) {
      if (value.size() > kLongestValue || !seen.emplace(lower_case(type), lower_case(value)).second) continue;
      taxonomy.add(category.name, "", {type, {value, {}}});
      ++added;
    }
  }
  return added;
}

/// Moves the listings of the categories that have fewer than `least` into their pools. The categories stay in
/// the order of their paths.
std::vector<Pool> pool_small_categories(std::vector<SpooledCategory>& categories, std::size_t least) {
  std::vector<PoolCandidate> candidates;
  std::map<CategoryPath, SpooledCategory> by_path;
  for (SpooledCategory& category : categories) {
    candidates.push_back({category.name, category.size() < least});
    by_path.emplace(CategoryPath(candidates.back().name), std::move(category));
  }
  std::vector<Pool> pools = pools_of(candidates);
  for (const Pool& pool : pools) {
    SpooledCategory& home =
        by_path.try_emplace(CategoryPath(pool.name), SpooledCategory{pool.name, {}}).first->second;
    for (const std::string& name : pool.members)
      std::ranges::move(by_path.extract(CategoryPath(name)).mapped().chunks, std::back_inserter(home.chunks));
  }
  categories.clear();
  for (auto& [path, category] : by_path) categories.push_back(std::move(category));
  return pools;
}

}  // namespace

std::optional<std::string> mismatch_warning(const Taxonomy& taxonomy,
                                            std::span<const SpooledCategory> categories) {
  const auto has_branch = [&](const CategoryPath& path) {
    return !path.is_root() && taxonomy.branches.contains(path);
  };
  const auto is_covered = [&](const SpooledCategory& category) {
    return std::ranges::any_of(CategoryPath(category.name).lineage(), has_branch);
  };
  const std::ranges::subrange named(taxonomy.branches.upper_bound(CategoryPath()), taxonomy.branches.end());
  if (named.empty() || categories.empty() || std::ranges::any_of(categories, is_covered)) return std::nullopt;
  return fmt::format(
      "none of its categories matches the listings': it has {}, and they have {}. Spell them alike, or its "
      "values go unused",
      some_names(named | std::views::values), some_names(categories));
}

InputFiles read_input_files(const Input& input) {
  InputFiles files;
  if (!input.listings.empty()) {
    const bool wants_feed = input.feed_taxonomy.value_or(!input.taxonomy || !input.attribute_column.empty());
    Listings listings = read_listings(listing_files(input, files.notes), input, wants_feed);
    if (const std::size_t added = add_feed_values(listings, files.feed_values); added > 0) {
      files.notes.push_back(
          fmt::format("The listings' own columns gave {}. `feed_taxonomy=false` leaves them out.",
                      counted(added, "known value", "known values")));
    }
    files.sources = std::move(listings.sources);
    files.spooled_categories = std::move(listings.spooled_categories);
  }
  if (input.taxonomy) {
    files.taxonomy = read_taxonomy(*input.taxonomy, input.encoding);
    // This is no error, as a taxonomy may rightly have nothing yet for these listings.
    if (const auto warning = mismatch_warning(*files.taxonomy, files.spooled_categories))
      files.taxonomy->source.notes.push_back(*warning);
    files.sources.push_back(files.taxonomy->source);
  }
  if (!input.listings.empty()) keep_subtree(files.spooled_categories, input.category);
  return files;
}

Feed read_feed(const Input& input) {
  InputFiles files = read_input_files(input);
  Feed feed{std::move(files.spooled_categories), std::move(files.sources),
            std::move(files.taxonomy).value_or(Taxonomy())};
  feed.taxonomy.add(files.feed_values);
  feed.pools = pool_small_categories(feed.spooled_categories, input.pool_below.value_or(kPoolBelow));
  feed.notes = std::move(files.notes);
  return feed;
}

std::vector<AttributeType> Feed::types_of(const SpooledCategory& spooled) const {
  const auto pool = std::ranges::find(pools, spooled.name, &Pool::name);
  if (pool == pools.end()) return taxonomy.types_of(CategoryPath(spooled.name));
  return taxonomy.types_of(std::vector<CategoryPath>(pool->members.begin(), pool->members.end()));
}

InputCheck check_input(const Input& input) {
  Feed feed = read_feed(input);
  InputCheck check{std::move(feed.sources), std::move(feed.notes), feed.pools, {}};
  for (const SpooledCategory& spooled : feed.spooled_categories)
    check.categories.push_back(
        {spooled.name, spooled.size(), spooled.chunks.front().load().front(), feed.types_of(spooled)});
  return check;
}

Catalog read_catalog(const Input& input) {
  Catalog catalog{read_feed(input), {}};
  for (const SpooledCategory& spooled : catalog.spooled_categories)
    catalog.categories.push_back(catalog.load(spooled));
  return catalog;
}

}  // namespace facetry
