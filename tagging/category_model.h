#pragma once

#include <string>
#include <vector>

#include "catalog/category.h"
#include "tagging/crf.h"
#include "tagging/dictionary.h"
#include "tagging/usage.h"

namespace facetry::tagging {

struct TaggedType {
  std::string name;
  Policy policy = Policy::open;
};

/// All that tagging a category needs, besides the title parser.
struct CategoryModel {
  std::vector<TaggedType> types;  ///< That of label 1 is the first.
  std::vector<KnownPhrase> phrases;
  Crf crf;                   ///< Empty without types.
  bool is_labelled = false;  ///< Whether people's labels taught it most.
  Usage usage;
  absl::flat_hash_map<Feature, std::string> spellings;  ///< The commonest of phrases that are not known.
};

}  // namespace facetry::tagging
