#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "facetry/findings.h"
#include "keywords/spelling/spelling_relation.h"

namespace facetry {

struct TermAnswer {
  int term = 0;
  float score = 0;
  std::optional<Relation> relation;  ///< How its spelling relates to that of the term asked about.
};

/// The example pair of an analogy: "`from` is to `to` as a third term is to what?"
struct Analogy {
  int from = 0;
  int to = 0;
};

/// Answers questions about one category's terms. The glossary and the WordNet must outlive it.
class TermSearch {
 public:
  TermSearch(const Glossary& glossary, const WordNet& wordnet);

  /// Returns the term of which `text` is a spelling.
  [[nodiscard]] std::optional<int> find(std::string_view text) const;

  /// Returns the terms that could replace `term` in a listing, best first.
  [[nodiscard]] std::vector<TermAnswer> nearest(int term) const;

  /// Returns the terms that are to `term` as `example.to` is to `example.from`, best first.
  [[nodiscard]] std::vector<TermAnswer> complete(Analogy example, int term) const;

 private:
  [[nodiscard]] float similarity(int term, int other) const;
  [[nodiscard]] float companionship(int term, int other) const;

  const Glossary& glossary_;
  Vocabulary vocabulary_;
  std::vector<Wording> wordings_;  ///< By term.
};

}  // namespace facetry
