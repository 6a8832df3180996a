#pragma once

#include <vector>

#include "catalog/renaming.h"
#include "io/table/table.h"

namespace facetry {

/// Reads a table of `category`, `attribute_type`, `new_category` and `new_attribute_type`. Throws InputError.
std::vector<Renaming> read_renamings(const TableInput& input, const Encoding& encoding = {});

}  // namespace facetry
