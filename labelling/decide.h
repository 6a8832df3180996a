#pragma once

#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "catalog/answer.h"
#include "catalog/category.h"
#include "catalog/taxonomy.h"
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

  /// Whatever its case and spaces. Null if there is none.
  [[nodiscard]] const AttributeType* find_type(std::string_view name) const;
};

/// The one place that says what answers mean. The WordNet must outlive it.
class Decider {
 public:
  /// The whole taxonomy is fetched only when an answer names a type that its category lacks.
  Decider(std::function<const Taxonomy&()> taxonomy, const WordNet& wordnet)
      : taxonomy_(std::move(taxonomy)), vocabulary_(wordnet) {}

  /// `types` are the taxonomy's for the category, and `answers` hold there, oldest first.
  Decided decide(const std::string& category, std::vector<AttributeType> types,
                 std::span<const Answer> answers);

  [[nodiscard]] Vocabulary& vocabulary() { return vocabulary_; }
  void forget_taxonomy() { type_names_.clear(); }

 private:
  bool may_add_type(const Answer& answer);

  std::function<const Taxonomy&()> taxonomy_;
  Vocabulary vocabulary_;
  std::map<std::string, std::set<std::string>> type_names_;  ///< The taxonomy's, by category.
};

}  // namespace facetry
