#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "catalog/encoding.h"
#include "catalog/shop_export.h"
#include "catalog/source.h"

namespace facetry {

struct LabelledTitle {
  std::string category;  ///< It teaches there and below.
  std::string title;
  std::vector<Attribute> mentions;
};

struct LabelledTitles {
  std::vector<LabelledTitle> titles;  ///< By category and then by title, whatever the order of the rows.
  Source source;
};

/// A row for each mention. One without a type and a value says that its title has none. Throws InputError.
LabelledTitles read_labelled_titles(const std::filesystem::path& path, const Encoding& encoding = {});

/// As `read_labelled_titles` reads it.
std::string labelled_titles_csv(const std::vector<LabelledTitle>& titles);

}  // namespace facetry
