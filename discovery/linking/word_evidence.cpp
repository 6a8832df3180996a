#include "discovery/linking/word_evidence.h"

#include <algorithm>

namespace facetry {
namespace {

constexpr int kSampledEdges = 24;

/// Expands `by_form` [forms, types] to [words, types].
Matrix by_word(const Matrix& by_form, const Vocabulary& words) {
  Matrix rows(words.size(), by_form.cols());
  for (WordId word = 0; word < words.size(); ++word) rows.row(word) = by_form.row(words[word].form);
  return rows;
}

/// The share of each word's occurrences that lie in a member of the type.
Matrix word_coverage(const Candidates& candidates, const Matrix& is_member) {
  const Corpus& corpus = candidates.corpus;
  Matrix covered = Matrix::Zero(corpus.vocabulary.forms(), is_member.cols());
  for (int node = 0; node < candidates.size(); ++node) {
    const Span& span = candidates.spans[node];
    for (const WordId word : span.words) {
      covered.row(corpus.vocabulary[word].form) +=
          is_member.row(node) * std::max<std::size_t>(span.occurrences.size(), 1);
    }
  }
  Vector counts = Vector::Ones(covered.rows());
  for (int token = 0; token < corpus.size(); ++token) ++counts[corpus.word_at(token).form];
  return by_word((counts.cwiseInverse().asDiagonal() * covered).cwiseMin(1).cwiseSqrt(), corpus.vocabulary);
}

/// How near in meaning each word is to the type's anchors, rather than to the others.
Matrix word_meanings(const CandidateGraph& graph, const Anchors& anchors) {
  const Matrix known = dense_view(graph.views, "pretrained")(anchors.nodes(), Eigen::all);
  return graph.word_vectors * (known.transpose() * anchors.ridge_coefficients(known * known.transpose()));
}

/// Whether each word is in the type's name. A proposed type has none.
Matrix word_in_name(const Candidates& candidates, Eigen::Index types) {
  const Vocabulary& words = candidates.corpus.vocabulary;
  Matrix named = Matrix::Zero(words.forms(), types);
  for (int type = 0; type < candidates.types(); ++type) {
    for (const WordId word : candidates.type_names[type]) named(words[word].form, type) = 1;
  }
  return by_word(named, words);
}

/// Adds how well the words in and beside each node suit each type, from `suits` [words, types].
void add_suitability(LinkColumns& columns, const std::string& name, const Candidates& candidates,
                     const Matrix& suits) {
  const auto add = [&](const char* part, auto of_span) {
    Matrix cells(candidates.size(), suits.cols());
    for (int node = 0; node < candidates.size(); ++node) cells.row(node) = of_span(candidates.spans[node]);
    columns.add(name + part, cells);
  };
  const auto outside = [&](const Span& span, bool is_before) {
    Eigen::RowVectorXf mean = Eigen::RowVectorXf::Zero(suits.cols());
    const std::vector<Occurrence> sample = span.sample(kSampledEdges);
    for (const Occurrence where : sample) {
      if (divides(candidates.corpus.tokens[is_before ? where.start : where.end].boundary)) continue;
      mean +=
          suits.row(candidates.corpus.tokens[is_before ? where.start - 1 : where.end].word) / sample.size();
    }
    return mean;
  };
  add(".first", [&](const Span& span) { return suits.row(span.words.front()); });
  add(".last", [&](const Span& span) { return suits.row(span.words.back()); });
  add(".least", [&](const Span& span) { return suits(span.words, Eigen::all).colwise().minCoeff().eval(); });
  add(".most", [&](const Span& span) { return suits(span.words, Eigen::all).colwise().maxCoeff().eval(); });
  add(".before", [&](const Span& span) { return outside(span, true); });
  add(".after", [&](const Span& span) { return outside(span, false); });
}

}  // namespace

void add_word_evidence(LinkColumns& columns, const CandidateGraph& graph, const Anchors& anchors,
                       const Matrix& is_member) {
  add_suitability(columns, "covered", graph.candidates, word_coverage(graph.candidates, is_member));
  add_suitability(columns, "meaning", graph.candidates, word_meanings(graph, anchors));
  add_suitability(columns, "naming", graph.candidates, word_in_name(graph.candidates, is_member.cols()));
}

}  // namespace facetry
