#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "vectors/pretrained.h"

namespace facetry {

/// Returns [texts, dimensions]: the meaning of each text in any language, as a vector of length 1.
Matrix meanings_of(std::span<const std::string> texts, const PretrainedVectors& multilingual);

/// The attribute types that the span encoder tells apart, with their names in several languages.
class TypeCatalogue {
 public:
  /// The names of all the types, by the ISO 639-1 code of their language. English must be among them.
  using Names = std::map<std::string, std::vector<std::string>>;

  TypeCatalogue(Names names, std::shared_ptr<const PretrainedVectors> multilingual);

  /// Returns the number of the type that has this English name. Throws std::out_of_range if there is none.
  [[nodiscard]] int find(std::string_view english_name) const;

  /// Returns [names, types]: which types each of a taxonomy's names may mean. Each row sums to 1.
  [[nodiscard]] Matrix types_named(std::span<const std::string> names) const;

  /// Returns the names of all the types, in the language of `names`. That is English unless they show
  /// another.
  [[nodiscard]] const std::vector<std::string>& names_like(std::span<const std::string> names) const;

 private:
  Names names_;
  std::shared_ptr<const PretrainedVectors> multilingual_;
  std::map<std::string, Matrix> meanings_;  ///< [types, dimensions] for each language.
};

}  // namespace facetry
