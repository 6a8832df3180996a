#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "catalog/category.h"
#include "keywords/words/wordnet.h"

namespace facetry {

struct HoldoutOptions {
  int value_percent = 30;  ///< The share to hide of the recoverable values, in each type that stays.
  int type_percent = 25;   ///< The share of the types to hide whole.
  std::uint32_t seed = 0;
};

struct HiddenValue {
  std::string text;
  std::set<std::string> spellings;  ///< How sellers wrote the value and its synonyms.
};

struct HiddenValues {
  std::string type;
  std::vector<HiddenValue> values;
};

/// A category with part of its taxonomy taken away.
struct Holdout {
  Category rest;
  std::vector<HiddenValues> values;  ///< The hidden values of the types that stay.
  std::vector<HiddenValues> types;   ///< The hidden types, each with its recoverable values.
  std::vector<std::string> notes;    ///< Why no value or no type was hidden.
};

/// Hides some of the category's values and types. A value is recoverable if the listings hold it and no other
/// known value shares a spelling with it. Every type that loses values keeps at least one that the listings
/// hold.
Holdout hide_part(const Category& category, const WordNet& wordnet, const HoldoutOptions& options);

}  // namespace facetry
