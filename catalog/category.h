#pragma once

#include <string>
#include <vector>

namespace facetry {

/// The text is UTF-8 without markup. A line break stands wherever the markup kept two things apart.
struct Listing {
  std::string id;
  std::string title;
  std::string description;
};

struct KnownValue {
  std::string text;
  std::vector<std::string> synonyms;
};

struct AttributeType {
  std::string name;
  std::vector<KnownValue> values;
};

/// The input of one category's job.
struct Category {
  std::string name;  ///< As the listings spell it.
  std::vector<Listing> listings;
  std::vector<AttributeType> types;  ///< Its own and those that it inherits.
};

}  // namespace facetry
