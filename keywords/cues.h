#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace facetry {

enum class Function : std::uint8_t {
  content,
  particle,   ///< A stop word that can still start or end a value: `A-line`, `built in`, `no frost`.
  connector,  ///< A stop word that cannot: `and`, `with`.
};

Function function_of(std::string_view folded_word);

/// Phrases that speak of the sale and not of the product, such as `free shipping`.
std::span<const std::string_view> selling_talk();

/// Whether a word starts with a currency sign.
bool is_price(std::string_view word);

}  // namespace facetry
