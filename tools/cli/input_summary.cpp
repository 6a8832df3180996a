#include "tools/cli/input_summary.h"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <ranges>

#include "catalog/category_path.h"
#include "catalog/text.h"

namespace facetry {
namespace {

constexpr int kValuesShown = 5;

std::string source_line(const Source& source) {
  return fmt::format("{}: {} ({})", source.path.string(), counted(source.rows_used, "row", "rows"),
                     source.format);
}

void print_source(const Source& source) {
  fmt::print("{}\n", source_line(source));
  for (const auto& [role, name] : source.columns) fmt::print("  {}: column \"{}\"\n", role, name);
  if (!source.unused_columns.empty()) fmt::print("  not used: {}\n", quoted_list(source.unused_columns));
  for (const std::string& note : source.notes) fmt::print("  warning: {}\n", note);
}

void print_category(const Category& category) {
  fmt::print("\n{}: {}, {}\n", display_name(category.name),
             counted(category.listings.size(), "listing", "listings"),
             counted(category.types.size(), "known type", "known types"));
  const Listing& first = category.listings.front();
  fmt::print("  first title: {:.100}\n", one_line(first.title));
  if (!first.description.empty()) fmt::print("  its description: {:.100}\n", one_line(first.description));
  for (const AttributeType& type : category.types) {
    std::vector<std::string> shown;
    for (const KnownValue& value : type.values | std::views::take(kValuesShown)) shown.push_back(value.text);
    const std::size_t others = type.values.size() - shown.size();
    fmt::print("  {}: {}{}\n", type.name, quoted_list(shown),
               others > 0 ? fmt::format(" and {} more", others) : "");
  }
}

}  // namespace

void log_source(const Source& source) {
  spdlog::info("Read {}", source_line(source));
  std::vector<std::string> names;
  names.reserve(source.columns.size());
  for (const auto& [role, name] : source.columns)
    names.push_back(role == name ? role : fmt::format("{} from \"{}\"", role, name));
  if (!names.empty()) spdlog::info("  {:.400}", fmt::to_string(fmt::join(names, ", ")));
  for (const std::string& note : source.notes) spdlog::warn("  warning: {}", note);
}

void log_sources(const Feed& catalog) {
  std::ranges::for_each(catalog.sources, log_source);
  for (const std::string& note : catalog.notes) spdlog::info("{}", note);
  std::size_t pooled = 0;
  for (const Pool& pool : catalog.pools) pooled += pool.members.size();
  if (pooled > 0) {
    spdlog::info("{} pooled under {}. --check lists them, and --pool-below 0 keeps them apart.",
                 counted(pooled, "small category is", "small categories are"),
                 catalog.pools.size() == 1 ? display_name(catalog.pools[0].name) : "their parents");
  }
}

void print_catalog(const Catalog& catalog) {
  std::ranges::for_each(catalog.sources, print_source);
  for (const std::string& note : catalog.notes) fmt::print("{}\n", note);
  for (const auto& [name, members] : catalog.pools)
    fmt::print("Pooled under {}: {}\n", display_name(name), quoted_list(members));
  std::ranges::for_each(catalog.categories, print_category);
}

}  // namespace facetry
