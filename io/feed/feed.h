#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "catalog/category.h"
#include "catalog/pooling.h"
#include "catalog/taxonomy.h"
#include "io/feed/listings.h"
#include "io/table/table.h"

namespace facetry {

/// The contents of an Input's tables, before anything is pooled or combined.
struct InputFiles {
  std::vector<SpooledCategory> spooled_categories;  ///< The subtree's categories, ordered by path.
  std::optional<Taxonomy> taxonomy;
  Taxonomy feed_values;         ///< The known values in the listings' own columns.
  std::vector<Source> sources;  ///< The listings, then the taxonomy.
  std::vector<std::string> notes;
};

/// Reads only the tables that `input` names, so the result may have no listings. Throws InputError.
InputFiles read_input_files(const Input& input);

/// Returns a warning if no category of the taxonomy is one of these or lies above one.
std::optional<std::string> mismatch_warning(const Taxonomy& taxonomy,
                                            std::span<const SpooledCategory> categories);

/// A taxonomy and its listings, which are kept on disk and so may have any size.
struct Feed {
  std::vector<SpooledCategory> spooled_categories;  ///< The categories, ordered by path.
  std::vector<Source> sources;                      ///< The listings, then the taxonomy.
  Taxonomy taxonomy = {};                           ///< The whole taxonomy, whatever the subtree.
  std::vector<Pool> pools = {};
  std::vector<std::string> notes = {};  ///< What else the user should know.

  /// Returns a category's types. A pool has the types of all its members.
  [[nodiscard]] std::vector<AttributeType> types_of(const SpooledCategory& spooled) const;

  [[nodiscard]] Category load(const SpooledCategory& spooled) const {
    return {spooled.name, spooled.load(), types_of(spooled)};
  }
};

/// Reads the input, adds the feed's own values to the taxonomy, and pools small categories. Throws
/// InputError.
Feed read_feed(const Input& input);

/// A feed with all its listings in memory.
struct Catalog : Feed {
  std::vector<Category> categories;
};

Catalog read_catalog(const Input& input);

}  // namespace facetry
