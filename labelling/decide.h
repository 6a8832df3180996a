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
#include "keywords/vocabulary.h"
#include "labelling/ruling.h"

namespace facetry {

/// An answer that has no effect, because what it names is gone.
struct Unmatched {
  Answer answer;
  std::string reason;
};

/// A category's taxonomy with people's answers taken in.
struct Decided {
  std::vector<AttributeType> types;
  std::vector<Decision> decisions;
  std::vector<Conflict> conflicts;
  std::vector<Unmatched> unmatched;
  std::vector<Overturning> overturned;

  /// Whatever its case and spaces. Null if there is none.
  [[nodiscard]] const AttributeType* find_type(std::string_view name) const;
};

/// The one place that says what answers mean. The WordNet must outlive it.
class Decider {
 public:
  using TypesOf = std::function<std::vector<AttributeType>(const std::string& category)>;

  /// `types_of` is called only when an answer names a type that the category in hand lacks.
  Decider(TypesOf types_of, const WordNet& wordnet) : types_of_(std::move(types_of)), vocabulary_(wordnet) {}

  /// `types` are the taxonomy's for the category, and `answers` hold there, oldest first.
  Decided decide(const std::string& category, std::vector<AttributeType> types,
                 std::span<const Answer> answers);

  [[nodiscard]] Vocabulary& vocabulary() { return vocabulary_; }
  void forget_taxonomy() { type_names_.clear(); }

 private:
  bool may_add_type(const Answer& answer);

  TypesOf types_of_;
  Vocabulary vocabulary_;
  std::map<std::string, std::set<std::string>> type_names_;  ///< The taxonomy's, by category.
};

}  // namespace facetry
