#pragma once

#include <optional>

#include "catalog/table.h"
#include "catalog/taxonomy.h"

namespace facetry {

/// From a sheet with one column for each type, and a cell for one value or for several with `|` between them.
/// A row without a category continues the one above. Throws InputError.
Taxonomy wide_taxonomy(Table& table, std::optional<Column> category);

}  // namespace facetry
