#pragma once

#include <filesystem>

#include "facetry/review.h"

namespace facetry {

/// The offers in a view of the catalogue, counted by the one facet that is to be entered next. Throws
/// InputError.
SearchResult drill_down(const std::filesystem::path& project, const CatalogueView& view);

}  // namespace facetry
