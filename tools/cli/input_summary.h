#pragma once

#include "catalog/catalog.h"

namespace facetry {

/// Logs a line for each file, and a warning for whatever was skipped or mended.
void log_source(const Source& source);
void log_sources(const Feed& catalog);

/// Prints how the files were read and what each category holds, for `--check`.
void print_catalog(const Catalog& catalog);

}  // namespace facetry
