#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "catalog/category.h"
#include "catalog/category_path.h"
#include "io/feed/shop_export.h"
#include "io/feed/spool.h"
#include "io/table/table.h"

namespace facetry {

struct Listings {
  std::vector<SpooledCategory> spooled_categories;  ///< The categories, ordered by path.
  std::vector<Source> sources;
  std::map<CategoryPath, std::set<Attribute>> attributes;  ///< The values in the structured columns.
};

/// Reads the files as one, removes markup and masks contact details. Throws InputError.
Listings read_listings(std::span<const TableInput> tables, const Input& input, bool wants_attributes);

}  // namespace facetry
