#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "catalog/category.h"
#include "catalog/listings.h"
#include "catalog/pooling.h"
#include "catalog/source.h"
#include "catalog/taxonomy.h"

namespace facetry {

struct CatalogInput {
  std::vector<std::filesystem::path> listings;  ///< Files, folders of them, or `-`.
  std::optional<std::filesystem::path> taxonomy = {};
  ListingColumns columns = {};
  std::string subtree = {};    ///< Only this category and those below it. Empty for all.
  std::size_t pool_below = 5;  ///< A category with fewer listings is searched with its siblings.
  /// Whether the listings' structured columns give known values. By default, if there is no taxonomy.
  std::optional<bool> feed_taxonomy = {};
  Encoding encoding = {};
};

/// Listings of any size, which wait on disk.
struct Feed {
  std::vector<Shelf> shelves;   ///< In the order of their paths.
  std::vector<Source> sources;  ///< The listings, then the taxonomy.
  Taxonomy taxonomy = {};       ///< All of it, whatever the subtree.
  std::vector<Pool> pools = {};
  std::vector<std::string> notes = {};  ///< What else the user should know.

  /// A pool knows what any of its members does.
  [[nodiscard]] std::vector<AttributeType> types_of(const Shelf& shelf) const;

  [[nodiscard]] Category load(const Shelf& shelf) const {
    return {shelf.name, shelf.load(), types_of(shelf)};
  }
};

/// Throws InputError.
Feed read_feed(const CatalogInput& input);

/// A feed with all its listings in memory.
struct Catalog : Feed {
  std::vector<Category> categories;
};

Catalog read_catalog(const CatalogInput& input);

}  // namespace facetry
