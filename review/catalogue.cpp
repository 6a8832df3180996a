#include "review/catalogue.h"

#include <algorithm>

#include "catalog/category_path.h"
#include "search/search.h"

namespace facetry {
namespace {

constexpr std::size_t kOffersShown = 100;
constexpr std::size_t kValuesShown = 200;

/// Adds the categories up to those just below `parent`.
std::vector<search::FacetValue> children_of(const CategoryPath& parent,
                                            std::span<const search::FacetValue> categories) {
  std::map<CategoryPath, search::FacetValue> by_path;
  for (const search::FacetValue& category : categories) {
    const std::vector<std::string> lineage = lineage_names(category.name);
    if (lineage.size() <= parent.depth()) continue;
    const std::string& name = lineage[parent.depth()];
    by_path.try_emplace(CategoryPath(name), search::value_key(name), name).first->second.totals +=
        category.totals;
  }
  std::vector<search::FacetValue> children;
  children.reserve(by_path.size());
  for (auto& [path, child] : by_path) children.push_back(std::move(child));
  std::ranges::stable_sort(children, std::greater(),
                           [](const search::FacetValue& one) { return one.totals.listings; });
  return children;
}

}  // namespace

nlohmann::json catalogue_page(const std::filesystem::path& project, const nlohmann::json& arguments) {
  search::Query query = search::parse_query(arguments.value("q", ""));
  const std::string within = arguments.value("within", "");
  if (!within.empty()) query.subtrees.push_back(within);
  query.min_confidence = std::strtof(arguments.value("min_confidence", "0").c_str(), nullptr);
  std::vector<search::Level> open{search::category};
  for (const search::Level level : {search::product_category, search::brand, search::model}) {
    const auto chosen = arguments.find(search::kLevelNames[level]);
    if (chosen == arguments.end()) {
      open.push_back(level);
    } else {
      query.chosen[level] =
          chosen->get<std::string>().empty() ? 0 : search::value_key(chosen->get<std::string>());
    }
  }
  const std::string by = arguments.value("by_level", "");
  const auto asked =
      std::ranges::find(open, by, [](search::Level level) { return search::kLevelNames[level]; });
  // Unless told otherwise, it goes down the categories until there are none below or a value is chosen.
  const bool starts_with_categories = open.size() == search::kLevelNames.size();
  std::vector<search::Level> levels(open.begin() + (starts_with_categories ? 0 : 1),
                                    open.begin() + std::min<std::ptrdiff_t>(2, std::ssize(open)));
  if (asked != open.end()) levels = {*asked};

  search::Results results = search::search(project, query, {kOffersShown, levels, kValuesShown});
  if (const auto categories = results.facets.find(search::category); categories != results.facets.end()) {
    categories->second = children_of(CategoryPath(within), categories->second);
    if (levels.size() > 1)
      results.facets.erase(categories->second.empty() ? search::category : levels.back());
  }
  return json_of(results);
}

}  // namespace facetry
