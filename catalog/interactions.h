#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "catalog/encoding.h"
#include "catalog/source.h"

namespace facetry {

struct Customer {
  std::string id;
  std::vector<int> products;  ///< Each once, in order.
};

struct Interactions {
  std::vector<Customer> customers;  ///< In the order of their ids.
  Source source;
};

/// A row for each time that a customer met a product. Products are numbered by their place in `product_ids`.
/// Throws InputError.
Interactions read_interactions(const std::filesystem::path& path, std::span<const std::string> product_ids,
                               const Encoding& encoding = {});

}  // namespace facetry
