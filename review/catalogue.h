#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>

namespace facetry {

/// What the catalogue page shows. The arguments are `q`, `within` (a category), the chosen
/// `product_category`, `brand` and `model` (empty for the listings that have none), `min_confidence`, and the
/// level to count, `by_level`. Throws InputError.
nlohmann::json catalogue_page(const std::filesystem::path& project, const nlohmann::json& arguments);

}  // namespace facetry
