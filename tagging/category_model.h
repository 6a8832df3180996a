#pragma once

#include <string>
#include <vector>

#include "catalog/category.h"
#include "tagging/crf/crf.h"
#include "tagging/dictionary.h"
#include "tagging/titles/usage.h"

namespace facetry {

struct TaggedType {
  std::string name;
  Policy policy = Policy::open;
};

/// All that tagging a category needs, besides the title parser.
struct CategoryModel {
  std::vector<TaggedType> types;  ///< The type with label n is at index n - 1.
  std::vector<KnownPhrase> phrases;
  Crf crf;                   ///< The CRF is empty if there are no types.
  bool is_labelled = false;  ///< Whether the model was learnt mainly from labelled titles.
  Usage usage;
  /// The commonest spelling of each phrase that the category's listings repeat, by the phrase's hash.
  absl::flat_hash_map<Feature, std::string> spellings;
};

}  // namespace facetry
