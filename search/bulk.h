#pragma once

#include <filesystem>
#include <string>

#include "base/file.h"
#include "catalog/category_path.h"

// Exports the tagged listings for Elasticsearch and OpenSearch.
namespace facetry {

/// Returns the body of the request that creates an index for the listings.
std::string bulk_mapping();

/// Writes lines for the bulk API, and returns how many listings they hold. Throws InputError.
std::size_t write_bulk(const std::filesystem::path& project, const CategoryPath& subtree, AtomicFile& file);

}  // namespace facetry
