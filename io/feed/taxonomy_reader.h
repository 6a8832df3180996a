#pragma once

#include "catalog/taxonomy.h"
#include "io/table/table.h"

namespace facetry {

/// Reads a taxonomy that has a row for each value, or else a column for each type. Throws InputError.
Taxonomy read_taxonomy(const TableInput& input, const Encoding& encoding = {});

}  // namespace facetry
