#pragma once

#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "catalog/answer.h"
#include "catalog/category.h"
#include "catalog/category_path.h"
#include "keywords/words/vocabulary.h"
#include "labelling/consensus.h"

namespace facetry {

/// A category's taxonomy with people's answers applied.
struct Decided {
  std::vector<AttributeType> types;
  std::vector<Decision> decisions;
  std::vector<Conflict> conflicts;
  std::vector<Unmatched> unmatched;
  std::vector<Overturning> overturned;

  /// Finds a type by its name, ignoring case and spaces. Returns null if there is none.
  [[nodiscard]] const AttributeType* find_type(std::string_view name) const;
};

/// Applies answers to a taxonomy. No other code says what answers mean. The WordNet must outlive this object.
class Decider {
 public:
  using TypesOf = std::function<std::vector<AttributeType>(const std::string& category)>;

  /// `types_of` is called only when an answer names a type that the category in hand lacks.
  Decider(TypesOf types_of, const WordNet& wordnet) : types_of_(std::move(types_of)), vocabulary_(wordnet) {}

  /// `types` are the taxonomy's types for the category, and `answers` are those that apply to it, oldest
  /// first.
  Decided decide(const std::string& category, std::vector<AttributeType> types,
                 std::span<const Answer> answers);

  [[nodiscard]] Vocabulary& vocabulary() { return vocabulary_; }
  void forget_taxonomy() { type_names_.clear(); }

 private:
  bool may_add_type(const Answer& answer);

  TypesOf types_of_;
  Vocabulary vocabulary_;
  std::map<std::string, std::set<std::string>> type_names_;  ///< The taxonomy's type names, by category.
};

}  // namespace facetry
