#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "facetry/input.h"
#include "io/feed/shop_export.h"
#include "io/table/table.h"

namespace facetry {

struct LabelledTitle {
  std::string category;  ///< The title is training data for this category and those below it.
  std::string title;
  std::vector<Attribute> mentions;
};

struct LabelledTitles {
  std::vector<LabelledTitle> titles;  ///< Sorted by category and title, whatever the rows' order.
  Source source;
};

/// Reads a table that has a row for each mention. A row without a type and a value says that its title has no
/// mentions. Throws InputError.
LabelledTitles read_labelled_titles(const TableInput& input, const Encoding& encoding = {});

/// Returns a CSV file that `read_labelled_titles` can read back.
std::string labelled_titles_csv(const std::vector<LabelledTitle>& titles);

}  // namespace facetry
