#include "catalog/catalog.h"

#include <fmt/format.h>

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

// Only a note, not an error: a taxonomy may rightly have nothing yet for these listings.
void note_if_unrelated(Taxonomy& taxonomy, const std::vector<Category>& categories) {
  const auto has_branch = [&](const CategoryPath& path) {
    return !path.is_root() && taxonomy.branches.contains(path);
  };
  const auto is_covered = [&](const Category& category) {
    return std::ranges::any_of(CategoryPath(category.name).lineage(), has_branch);
  };
  const std::ranges::subrange named(taxonomy.branches.upper_bound(CategoryPath()), taxonomy.branches.end());
  if (named.empty() || std::ranges::any_of(categories, is_covered)) return;
  taxonomy.source.notes.push_back(
      fmt::format("none of its categories matches the listings': it has {}, and they have {}. Spell them "
                  "alike, or its values go unused",
                  some_names(named | std::views::values), some_names(categories)));
}

void keep_subtree(std::vector<Category>& categories, const std::string& name) {
  const std::string examples = some_names(categories);
  const CategoryPath subtree(name);
  std::erase_if(categories, [&](const Category& one) { return !subtree.contains(CategoryPath(one.name)); });
  if (categories.empty()) {
    throw InputError(fmt::format(
        "No listing is in or below \"{}\". Give --category a path from the top level down, such as {}.", name,
        examples));
  }
}

}  // namespace

Catalog read_catalog(const CatalogInput& input) {
  auto [categories, sources] = read_listings(input.listings, input.columns);
  Taxonomy taxonomy;
  if (input.taxonomy) {
    taxonomy = read_taxonomy(*input.taxonomy);
    note_if_unrelated(taxonomy, categories);
    sources.push_back(taxonomy.source);
  }
  keep_subtree(categories, input.subtree);
  for (Category& category : categories) category.types = taxonomy.types_of(CategoryPath(category.name));
  return {std::move(categories), std::move(sources), std::move(taxonomy)};
}

}  // namespace facetry
