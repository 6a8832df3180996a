#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "catalog/category.h"
#include "catalog/findings.h"

namespace facetry {

/// A category as the reports show it.
struct CategoryState {
  std::string name;
  std::size_t listings = 0;
  std::vector<AttributeType> types;  ///< The taxonomy's, without what was accepted.
  Findings findings = {};            ///< Without the glossary.
  bool has_vectors = false;          ///< Whether pretrained vectors were used.
};

}  // namespace facetry
