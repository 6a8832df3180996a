#include "project/review/drill_down.h"

#include <algorithm>

#include "base/enums.h"
#include "catalog/category_path.h"
#include "search/search.h"

namespace facetry {
namespace {

constexpr std::size_t kOffersShown = 100;
constexpr std::size_t kValuesShown = 200;

/// Sums the categories' totals into the direct children of `parent`.
std::vector<FacetValue> children_of(const CategoryPath& parent, std::span<const FacetValue> categories) {
  std::map<CategoryPath, FacetValue> by_path;
  for (const FacetValue& category : categories) {
    const std::vector<std::string> lineage = lineage_names(category.name);
    if (lineage.size() <= parent.depth()) continue;
    const std::string& name = lineage[parent.depth()];
    by_path.try_emplace(CategoryPath(name), value_key(name), name).first->second.totals += category.totals;
  }
  std::vector<FacetValue> children;
  children.reserve(by_path.size());
  for (auto& [path, child] : by_path) children.push_back(std::move(child));
  std::ranges::stable_sort(children, std::greater(),
                           [](const FacetValue& one) { return one.totals.listings; });
  return children;
}

}  // namespace

SearchResult drill_down(const std::filesystem::path& project, const CatalogueView& view) {
  SearchQuery query = parse_query(view.query);
  if (!view.within.empty()) query.subtrees.push_back(view.within);
  query.min_confidence = view.min_confidence;
  std::vector<Facet> open{Facet::category};
  for (const Facet level : {Facet::product_category, Facet::brand, Facet::model}) {
    const auto chosen = view.chosen.find(level);
    if (chosen == view.chosen.end()) {
      open.push_back(level);
    } else {
      query.chosen[index_of(level)] = chosen->second.empty() ? 0 : value_key(chosen->second);
    }
  }
  const auto asked = std::ranges::find(open, view.by);
  // Unless told otherwise, the view goes down the categories until there are none below or a value is chosen.
  const bool starts_with_categories = open.size() == kFacetNames.size();
  std::vector<Facet> levels(open.begin() + (starts_with_categories ? 0 : 1),
                            open.begin() + std::min<std::ptrdiff_t>(2, std::ssize(open)));
  if (asked != open.end()) levels = {*asked};

  SearchResult results = search_index(project, query, {kOffersShown, levels, kValuesShown});
  if (const auto categories = results.facets.find(Facet::category); categories != results.facets.end()) {
    categories->second = children_of(CategoryPath(view.within), categories->second);
    if (levels.size() > 1) results.facets.erase(categories->second.empty() ? Facet::category : levels.back());
  }
  return results;
}

}  // namespace facetry
