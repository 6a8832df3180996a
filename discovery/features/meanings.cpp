#include "discovery/features/meanings.h"

#include "discovery/features/readings.h"
#include "discovery/features/views.h"

namespace facetry {
namespace {

constexpr float kShareOfTypeVectors = 0.3F;
constexpr float kLeastProbabilityKept = 0.005F;

}  // namespace

Meanings meanings_of_nodes(const Candidates& nodes, Matrix type_vectors, const WordNet& wordnet,
                           const SpanEncoder* encoder) {
  if (!encoder) return {type_vectors, type_vectors, type_vectors, Matrix::Zero(nodes.types(), 1)};
  read_absent_spans(nodes, wordnet, *encoder, type_vectors);
  std::vector<std::string> texts;
  texts.reserve(nodes.spans.size());
  for (const Span& span : nodes.spans) {
    texts.push_back(span.occurrences.empty() ? nodes.corpus.vocabulary.text(span.words)
                                             : std::string(nodes.corpus.text(span.sample(1).front())));
  }
  return {type_vectors, encoder->type_probabilities(type_vectors),
          centred_directions(meanings_of(texts, encoder->multilingual())),
          encoder->types().types_named(nodes.written_type_names)};
}

void add_meaning_views(const Meanings& meanings, std::vector<View>& views) {
  const float share = meanings.type_vectors.isZero() ? 0 : kShareOfTypeVectors;
  for (View& view : views) view.weight *= 1 - share;
  // The product of two rows of square roots is the Bhattacharyya coefficient of their distributions.
  const SparseMatrix roots = meanings.type_probabilities.sparseView(1, kLeastProbabilityKept).cwiseSqrt();
  views.push_back({"type_vector", share, meanings.type_vectors});
  views.push_back({"type_probabilities", 0, roots});
  views.push_back({"multilingual", 0, meanings.multilingual});
}

}  // namespace facetry
