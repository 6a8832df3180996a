#pragma once

#include <filesystem>
#include <string>

#include "pages/overview.h"
#include "project/project.h"

namespace facetry {

/// Returns a category's page, from the cache unless the category has changed.
CategoryPage page_of(Project& project, const std::string& category);

/// Writes a page that needs no server, with every searched category.
void write_html_report(Project& project, const std::filesystem::path& file);

}  // namespace facetry
