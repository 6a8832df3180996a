#pragma once

#include <string>

#include "labelling/project.h"

namespace facetry {

/// What both the report and the served pages show of a category.
struct CategoryPage {
  std::string summary;   ///< JSON: its line in the index.
  std::string overview;  ///< Packed JSON: its proposals and pictures.
};

/// From the cache, unless the category has changed.
CategoryPage page_of(Project& project, const std::string& category);

}  // namespace facetry
