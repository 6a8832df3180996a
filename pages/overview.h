#pragma once

#include <span>
#include <string>

#include "catalog/answer.h"
#include "catalog/category_state.h"
#include "facetry/review.h"

namespace facetry {

/// Makes the data for a category's page. The `answers` are those that apply to the category.
CategoryPage render_page(const CategoryState& state, std::span<const Answer> answers, std::size_t conflicts);

}  // namespace facetry
