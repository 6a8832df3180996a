#pragma once

#include <span>

#include "catalog/findings.h"
#include "discovery/candidates.h"
#include "vectors/pretrained.h"

namespace facetry {

class TypeIndex;

/// Where names come from, besides the listings. Either pointer may be null.
struct NameSources {
  const WordNet& wordnet;
  const PretrainedVectors* pretrained = nullptr;
  const TypeIndex* index = nullptr;
};

/// Gives each type a name that neither an earlier one nor a type of the category has. Its members, best
/// first, are phrases of the candidates. See docs/type-names.md.
void name_new_types(std::span<NewType> types, const Category& category, const Candidates& candidates,
                    const NameSources& sources);

/// Its last step, which needs no listings: the best of each type's `own_names` and of the index's.
std::vector<std::string> choose_names(std::span<const NewType> types, const Category& category,
                                      const NameSources& sources);

}  // namespace facetry
