#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "catalog/category.h"
#include "catalog/findings.h"

namespace facetry {

/// The options of the run that searched a category, so that answers update it as a fresh run would.
struct RunSettings {
  bool is_published = false;
  float percentile = 0;
  float precision = 0;
  std::uint32_t seed = 0;
  std::string link_model;  ///< Empty for the one that ships with the program.
  bool has_vectors = false;
  std::string vectors;  ///< Empty for those that set-up fetches.

  auto operator<=>(const RunSettings&) const = default;
};

/// A category as the reports show it.
struct CategoryState {
  std::string name;
  std::size_t listings = 0;
  std::vector<AttributeType> types;  ///< The taxonomy's, without what was accepted.
  RunSettings settings;
  Findings findings;        ///< Without the glossary.
  std::string stamp;        ///< That of the answers behind the findings.
  std::string inputs = {};  ///< The digest of all that they were found from.
};

}  // namespace facetry
