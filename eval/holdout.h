#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "catalog/category.h"
#include "keywords/wordnet.h"

namespace facetry {

struct HoldoutOptions {
  int value_percent = 30;  ///< Of the values that can come back, in each type that stays.
  int type_percent = 25;   ///< Of the types.
  std::uint32_t seed = 0;
};

struct HiddenValue {
  std::string text;
  std::set<std::string> spellings;  ///< Of it and its synonyms, as sellers wrote them.
};

struct HiddenValues {
  std::string type;
  std::vector<HiddenValue> values;
};

/// A category with part of its taxonomy taken away.
struct Holdout {
  Category rest;
  std::vector<HiddenValues> values;  ///< Of types that stay.
  std::vector<HiddenValues> types;   ///< Types that are gone, with those of their values that can come back.
  std::vector<std::string> notes;    ///< Why no value or no type was hidden.
};

/// A value can come back if the listings hold it and no other known value shares a spelling with it. Every
/// type that loses values keeps at least one that the listings hold.
Holdout hide_part(const Category& category, const WordNet& wordnet, const HoldoutOptions& options);

}  // namespace facetry
