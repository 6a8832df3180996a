#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "facetry/input.h"
#include "io/table/table.h"

namespace facetry {

struct Customer {
  std::string id;
  std::vector<int> products;  ///< The numbers of the products, sorted and distinct.
};

struct Interactions {
  std::vector<Customer> customers;  ///< The customers, ordered by id.
  Source source;
};

/// Reads a table that has a row for each time that a customer viewed or bought a product. Products are
/// numbered by their place in `product_ids`. Throws InputError.
Interactions read_interactions(const TableInput& input, std::span<const std::string> product_ids,
                               const Encoding& encoding = {});

}  // namespace facetry
