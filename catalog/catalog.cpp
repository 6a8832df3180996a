#include "catalog/catalog.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <ranges>

#include "catalog/category_path.h"
#include "catalog/input_error.h"
#include "catalog/text.h"

namespace facetry {
namespace {

// The first few names of categories or branches, for a message.
std::string some_names(std::ranges::input_range auto&& named) {
  std::vector<std::string> names;
  for (const auto& item : named | std::views::take(3)) names.emplace_back(display_name(item.name));
  return quoted_list(names);
}

void keep_subtree(std::vector<Shelf>& shelves, const std::string& name) {
  const std::string examples = some_names(shelves);
  const CategoryPath subtree(name);
  std::erase_if(shelves, [&](const Shelf& shelf) { return !subtree.contains(CategoryPath(shelf.name)); });
  if (shelves.empty()) {
    throw InputError(fmt::format(
        "No listing is in or below \"{}\". Give --category a path from the top level down, such as {}.", name,
        examples));
  }
}

/// Each folder gives way to the tables in it, other than the taxonomy.
std::vector<std::filesystem::path> listing_files(const CatalogInput& input, std::vector<std::string>& notes) {
  static const RE2 table_name(R"((?i)[^.~].*\.(?:csv|tsv|txt|xlsx|json|jsonl|ndjson|xml)(?:\.gz)?)",
                              RE2::Latin1);
  std::vector<std::filesystem::path> files;
  for (const std::filesystem::path& path : input.listings) {
    std::error_code error;
    if (!is_directory(path, error)) {
      files.push_back(path);
      continue;
    }
    const std::size_t before = files.size();
    std::vector<std::string> others;
    for (const std::filesystem::path& file :
         std::set<std::filesystem::path>(std::filesystem::directory_iterator(path, error), {})) {
      if (input.taxonomy && equivalent(file, *input.taxonomy, error)) continue;
      if (is_regular_file(file, error) && RE2::FullMatch(file.filename().string(), table_name)) {
        files.push_back(file);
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

/// Returns how many values that made. Of those that differ only in case, one is enough.
std::size_t add_feed_values(const Listings& listings, Taxonomy& taxonomy) {
  constexpr std::size_t kLongestValue = 100;
  std::size_t added = 0;
  for (const Shelf& category : listings.shelves) {
    const auto found = listings.attributes.find(CategoryPath(category.name));
    // Without a category, they would hold in all the others.
    if (found == listings.attributes.end() || (found->first.is_root() && listings.shelves.size() > 1))
      continue;
    for (std::set<Attribute> seen; const auto& [type, value] : found->second) {
      if (value.size() > kLongestValue || !seen.emplace(lower_case(type), lower_case(value)).second) continue;
      taxonomy.add(category.name, "", {type, {value, {}}});
      ++added;
    }
  }
  return added;
}

}  // namespace

std::optional<std::string> mismatch_warning(const Taxonomy& taxonomy, std::span<const Shelf> categories) {
  const auto has_branch = [&](const CategoryPath& path) {
    return !path.is_root() && taxonomy.branches.contains(path);
  };
  const auto is_covered = [&](const Shelf& category) {
    return std::ranges::any_of(CategoryPath(category.name).lineage(), has_branch);
  };
  const std::ranges::subrange named(taxonomy.branches.upper_bound(CategoryPath()), taxonomy.branches.end());
  if (named.empty() || categories.empty() || std::ranges::any_of(categories, is_covered)) return std::nullopt;
  return fmt::format(
      "none of its categories matches the listings': it has {}, and they have {}. Spell them alike, or its "
      "values go unused",
      some_names(named | std::views::values), some_names(categories));
}

InputFiles read_input_files(const CatalogInput& input) {
  InputFiles files;
  if (!input.listings.empty()) {
    const bool wants_feed =
        input.feed_taxonomy.value_or(!input.taxonomy || !input.columns.attributes.empty());
    Listings listings =
        read_listings(listing_files(input, files.notes), input.columns, wants_feed, input.encoding);
    if (const std::size_t added = add_feed_values(listings, files.feed_values); added > 0) {
      files.notes.push_back(
          fmt::format("The listings' own columns gave {}. --no-feed-taxonomy leaves them out.",
                      counted(added, "known value", "known values")));
    }
    files.sources = std::move(listings.sources);
    files.shelves = std::move(listings.shelves);
  }
  if (input.taxonomy) {
    files.taxonomy = read_taxonomy(*input.taxonomy, input.encoding);
    // This is no error, as a taxonomy may rightly have nothing yet for these listings.
    if (const auto warning = mismatch_warning(*files.taxonomy, files.shelves))
      files.taxonomy->source.notes.push_back(*warning);
    files.sources.push_back(files.taxonomy->source);
  }
  if (!input.listings.empty()) keep_subtree(files.shelves, input.subtree);
  return files;
}

Feed read_feed(const CatalogInput& input) {
  InputFiles files = read_input_files(input);
  Feed feed{std::move(files.shelves), std::move(files.sources),
            std::move(files.taxonomy).value_or(Taxonomy())};
  feed.taxonomy.add(files.feed_values);
  feed.pools = pool_small_categories(feed.shelves, input.pool_below.value_or(kPoolBelow));
  feed.notes = std::move(files.notes);
  return feed;
}

std::vector<AttributeType> Feed::types_of(const Shelf& shelf) const {
  const auto pool = std::ranges::find(pools, shelf.name, &Pool::name);
  if (pool == pools.end()) return taxonomy.types_of(CategoryPath(shelf.name));
  return taxonomy.types_of(std::vector<CategoryPath>(pool->members.begin(), pool->members.end()));
}

Catalog read_catalog(const CatalogInput& input) {
  Catalog catalog{read_feed(input), {}};
  for (const Shelf& shelf : catalog.shelves) catalog.categories.push_back(catalog.load(shelf));
  return catalog;
}

}  // namespace facetry
