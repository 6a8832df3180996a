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
  std::string subtree = {};  ///< Only this category and those below it. Empty for all.
  /// A category with fewer listings is searched with its siblings. The default is kPoolBelow.
  std::optional<std::size_t> pool_below = {};
  /// Whether the listings' structured columns give known values. By default, if there is no taxonomy.
  std::optional<bool> feed_taxonomy = {};
  Encoding encoding = {};
};

/// What the files of a CatalogInput hold, before anything is pooled or combined.
struct InputFiles {
  std::vector<Shelf> shelves;  ///< Those in the subtree, in the order of their paths.
  std::optional<Taxonomy> taxonomy;
  Taxonomy feed_values;         ///< The known values in the listings' own columns.
  std::vector<Source> sources;  ///< The listings, then the taxonomy.
  std::vector<std::string> notes;
};

/// Reads only what is named, so there may be no listings. Throws InputError.
InputFiles read_input_files(const CatalogInput& input);

/// A warning if no category of the taxonomy is, or lies above, one of these.
std::optional<std::string> mismatch_warning(const Taxonomy& taxonomy, std::span<const Shelf> categories);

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
