#pragma once

#include <filesystem>
#include <string>

#include "catalog/category_path.h"
#include "catalog/file.h"

// The tagged listings, for Elasticsearch and OpenSearch.
namespace facetry::search {

/// The body that creates an index for them.
std::string bulk_mapping();

/// Lines for the bulk API. Returns how many listings they hold. Throws InputError.
std::size_t write_bulk(const std::filesystem::path& project, const CategoryPath& subtree, Draft& file);

}  // namespace facetry::search
