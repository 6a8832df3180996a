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

void log_sources(const Catalog& catalog) {
  for (const Source& source : catalog.sources) {
    spdlog::info("Read {}", source_line(source));
    for (const std::string& note : source.notes) spdlog::warn("  warning: {}", note);
  }
}

void print_catalog(const Catalog& catalog) {
  std::ranges::for_each(catalog.sources, print_source);
  std::ranges::for_each(catalog.categories, print_category);
}

}  // namespace facetry
