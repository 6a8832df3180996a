#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

namespace facetry {

/// Returns an enumerator's number, to index a table that has an entry for each.
template <typename Enum>
constexpr int index_of(Enum value) {
  return static_cast<int>(value);
}

/// Returns the enumerator that has this name, where `names` lists them all in order.
template <typename Enum>
std::optional<Enum> enum_named(std::span<const std::string_view> names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

}  // namespace facetry
