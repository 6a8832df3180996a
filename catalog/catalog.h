#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "catalog/category.h"
#include "catalog/listings.h"
#include "catalog/source.h"
#include "catalog/taxonomy.h"

namespace facetry {

struct CatalogInput {
  std::vector<std::filesystem::path> listings;
  std::optional<std::filesystem::path> taxonomy = {};
  ListingColumns columns = {};
  std::string subtree = {};  ///< Only this category and those below it. Empty for all.
};

struct Catalog {
  std::vector<Category> categories;  ///< In the order of their paths.
  std::vector<Source> sources;       ///< The listings, then the taxonomy.
  Taxonomy taxonomy = {};            ///< All of it, whatever the subtree.
};

/// Reads the listings, and gives each category its attribute types. Throws InputError.
Catalog read_catalog(const CatalogInput& input);

}  // namespace facetry
