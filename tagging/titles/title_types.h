#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "tagging/crf/chain.h"

namespace facetry {

/// The built-in types. All but the last are the title parser's labels, and the last is derived from the
/// others.
enum class TitleType : std::uint8_t {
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

/// The number that stands for a built-in type among the labels of segments.
constexpr int title_label(TitleType type) { return static_cast<int>(type); }

/// Whether a segment of a title's structure has this built-in type.
constexpr bool is_a(const Segment& segment, TitleType type) { return segment.label == title_label(type); }

/// Whether a label stands for part of the product's own name: its brand, product line or model.
constexpr bool is_name_label(int label) {
  return label >= title_label(TitleType::brand) && label <= title_label(TitleType::model);
}

/// Whether a label stands for part of the name of the product, or of the product that it fits.
constexpr bool is_name_or_application(int label) {
  return is_name_label(label) || label == title_label(TitleType::application);
}

inline constexpr int kTitleLabels = title_label(TitleType::central_phrase);

inline constexpr std::array<std::string_view, kTitleLabels + 1> kTitleTypeNames{
    "",        "brand", "product_line", "model",         "product_category", "application",
    "feature", "offer", "function",     "central_phrase"};

/// Whether a product category, in its base form, is one that is mostly sold for another product.
bool is_accessory_noun(std::string_view product);

/// Whether a noun in the singular names a thing that other products are sold for.
bool is_device(std::string_view noun);

/// The built-in type that a taxonomy's type means, going by its name.
std::optional<TitleType> alias_of(std::string_view attribute_type);

}  // namespace facetry
