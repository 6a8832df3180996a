#pragma once

#include <span>

#include "discovery/features/candidates.h"
#include "encoder/type_catalogue.h"
#include "facetry/findings.h"
#include "vectors/pretrained.h"

namespace facetry {

class TypeIndex;

/// Where names come from, besides the listings. Any pointer may be null.
struct NameSources {
  const WordNet& wordnet;
  const PretrainedVectors* pretrained = nullptr;
  const TypeIndex* index = nullptr;
  const TypeCatalogue* catalogue = nullptr;    ///< The span encoder's types.
  const Matrix* type_probabilities = nullptr;  ///< [candidates, those types]. It comes with the catalogue.
};

/// Gives each type a name that neither an earlier one nor a type of the category has. Each type's members,
/// best first, must be phrases of the candidates. See docs/type-names.md.
void name_new_types(std::span<NewType> types, const Category& category, const Candidates& candidates,
                    const NameSources& sources);

/// Picks the best of each type's `own_names` and of the index's names. This last step of `name_new_types`
/// needs no listings, so it can be repeated on stored findings.
std::vector<std::string> choose_names(std::span<const NewType> types, const Category& category,
                                      const NameSources& sources);

}  // namespace facetry
