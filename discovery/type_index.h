#pragma once

#include <absl/container/flat_hash_map.h>
#include <memory>
#include <string>
#include <vector>

#include "catalog/taxonomy.h"
#include "discovery/name_ideas.h"
#include "discovery/resources.h"

namespace facetry {

/// The attribute types of a whole taxonomy, found by their values. Types of one name count as one.
class TypeIndex {
 public:
  TypeIndex(const Taxonomy& taxonomy, const Lexicon& lexicon);

  /// The types that hold the same values, quantities of the same form, or values of like meaning.
  [[nodiscard]] std::vector<NameIdea> names_for(const ValueSample& members) const;

 private:
  struct Type {
    std::string name;
    Vector direction;  ///< Empty without pretrained vectors.
  };

  struct Holder {
    int type = 0;
    float weight = 0;  ///< How much a member of this pattern speaks for the type.
  };

  std::shared_ptr<const PretrainedVectors> pretrained_;
  std::vector<Type> types_;
  absl::flat_hash_map<std::string, std::vector<Holder>> holders_;  ///< By the pattern of a value.
};

}  // namespace facetry
