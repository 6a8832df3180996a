#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "catalog/category.h"
#include "facetry/findings.h"

namespace facetry {

/// A category as the reports show it.
struct CategoryState {
  std::string name;
  std::size_t listings = 0;
  std::vector<AttributeType> types;  ///< The taxonomy's types, without accepted additions.
  Findings findings = {};            ///< The findings without their glossary.
  bool has_vectors = false;          ///< Whether pretrained vectors were used.
};

}  // namespace facetry
