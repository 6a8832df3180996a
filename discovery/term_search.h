#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "catalog/glossary.h"
#include "discovery/spelling_relation.h"

namespace facetry {

struct TermAnswer {
  int term = 0;
  float score = 0;
  std::optional<Relation> relation;  ///< Of its form to that of the term asked about.
};

/// `from` is to `to` as ... is to what?
struct Analogy {
  int from = 0;
  int to = 0;
};

/// Answers questions about one category's terms. The glossary and the WordNet must outlive it.
class TermSearch {
 public:
  TermSearch(const Glossary& glossary, const WordNet& wordnet);

  /// The term of which `text` is a spelling.
  [[nodiscard]] std::optional<int> find(std::string_view text) const;

  /// Terms that could stand in its place, best first.
  [[nodiscard]] std::vector<TermAnswer> nearest(int term) const;

  /// What is to `term` as the example's second term is to its first, best first.
  [[nodiscard]] std::vector<TermAnswer> complete(Analogy example, int term) const;

 private:
  [[nodiscard]] float likeness(int term, int other) const;
  [[nodiscard]] float companionship(int term, int other) const;

  const Glossary& glossary_;
  Vocabulary vocabulary_;
  std::vector<Wording> wordings_;  ///< By term.
};

}  // namespace facetry
