#pragma once

#include <absl/container/flat_hash_map.h>
#include <memory>
#include <string>
#include <vector>

#include "catalog/taxonomy.h"
#include "discovery/naming/value_sample.h"
#include "discovery/resources.h"

namespace facetry {

/// The attribute types of a whole taxonomy, found by their values. Types of one name count as one.
class TypeIndex {
 public:
  TypeIndex(const Taxonomy& taxonomy, const Lexicon& lexicon);

  /// Suggests the names of the types that hold the same values, quantities of the same form, or values of
  /// like meaning.
  [[nodiscard]] std::vector<NameCandidate> names_for(const ValueSample& members) const;

 private:
  struct Type {
    std::string name;
    Vector direction;  ///< Empty without pretrained vectors.
  };

  struct Holder {
    int type = 0;
    float weight = 0;  ///< How strongly a value of this pattern suggests the type.
  };

  std::shared_ptr<const PretrainedVectors> pretrained_;
  std::vector<Type> types_;
  absl::flat_hash_map<std::string, std::vector<Holder>> holders_;  ///< By the pattern of a value.
};

}  // namespace facetry
