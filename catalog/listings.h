#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "catalog/category.h"
#include "catalog/category_path.h"
#include "catalog/shelf.h"
#include "catalog/shop_export.h"
#include "catalog/source.h"

namespace facetry {

/// The user's names for the columns. One that is left out is found by its usual names.
struct ListingColumns {
  std::optional<std::string> title;
  std::optional<std::string> description;
  std::optional<std::string> category;
  std::optional<std::string> id;
  std::optional<std::string> price;
  std::optional<std::string> seller;
  std::vector<std::string> attributes;  ///< Those that hold the values of a type, besides the usual ones.
};

struct Listings {
  std::vector<Shelf> shelves;  ///< In the order of their paths.
  std::vector<Source> sources;
  std::map<CategoryPath, std::set<Attribute>> attributes;  ///< Those in the files' structured columns.
};

/// Reads the files as one, removes markup and masks contact details. Throws InputError.
Listings read_listings(const std::vector<std::filesystem::path>& paths, const ListingColumns& columns,
                       bool wants_attributes, const Encoding& encoding = {});

}  // namespace facetry
