#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "facetry/input.h"

namespace facetry {

/// What people's answers say of a phrase in one category.
struct Decision {
  enum class Kind : std::uint8_t { value, not_value, synonym, not_synonym, pattern, disputed };

  Kind kind = Kind::value;
  std::string type;                    ///< Empty for a phrase that is no value of any type.
  std::string wording;                 ///< The value's wording, also for a synonym.
  std::vector<std::string> spellings;  ///< The spelling that was asked about comes first.
  bool is_inherited = false;           ///< The question was asked in another category.
  std::int64_t answer = 0;             ///< The number of the answer that led to this.
};

/// The input of one category's job.
struct Category {
  std::string name;  ///< The name as the listings spell it.
  std::vector<Listing> listings;
  std::vector<AttributeType> types;  ///< Own and inherited types, including accepted additions.
  std::vector<Decision> decisions = {};
};

}  // namespace facetry
