#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace facetry::tagging {

/// The built-in types. They are the title parser's labels, but for the last, which follows from the others.
enum TitleType : int {
  brand = 1,
  product_line,
  model,
  product_category,
  application,
  product_feature,
  offer,
  function,
  central_phrase,
};

inline constexpr int kTitleLabels = central_phrase;

inline constexpr std::array<std::string_view, central_phrase + 1> kTitleTypeNames{
    "",        "brand", "product_line", "model",         "product_category", "application",
    "feature", "offer", "function",     "central_phrase"};

/// Whether a product category, in its base form, is one that is mostly sold for another product.
bool is_accessory(std::string_view product);

/// Whether a noun in the singular names a thing that other products are sold for.
bool is_device(std::string_view noun);

/// The built-in type that a taxonomy's type means, going by its name.
std::optional<TitleType> twin_of(std::string_view attribute_type);

}  // namespace facetry::tagging
