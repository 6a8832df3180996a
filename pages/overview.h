#pragma once

#include <span>
#include <string>

#include "catalog/answer.h"
#include "store/category_state.h"

namespace facetry {

/// What both the report and the served pages show of a category.
struct CategoryPage {
  std::string summary;   ///< JSON: its line in the index.
  std::string overview;  ///< Packed JSON: its proposals and pictures.
};

/// The `answers` are those that hold in the category.
CategoryPage render_page(const CategoryState& state, std::span<const Answer> answers, std::size_t conflicts);

}  // namespace facetry
