#include "discovery/features/views.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <charconv>
#include <cmath>

#include "keywords/words/code_points.h"
#include "keywords/words/word_forms.h"

namespace facetry {
namespace {

constexpr int kSampledContexts = 100;

/// Turns rows of counts into TF-IDF rows of length 1.
SparseMatrix tf_idf(SparseMatrix counts) {
  Vector holders = Vector::Zero(counts.cols());
  for (int i = 0; i < counts.nonZeros(); ++i) ++holders[counts.innerIndexPtr()[i]];
  const Vector idf = (1 + static_cast<float>(counts.rows()) / holders.array().max(1)).log();
  for (int row = 0; row < counts.rows(); ++row) {
    for (SparseMatrix::InnerIterator cell(counts, row); cell; ++cell) {
      cell.valueRef() = std::sqrt(cell.value()) * idf[cell.index()];
    }
    if (counts.row(row).nonZeros() > 0) counts.row(row) /= counts.row(row).norm();
  }
  return counts;
}

/// Returns a TF-IDF row for each span. `describe(span, emit)` calls `emit(values...)` for each feature of the
/// span, and the hash of those values identifies the feature.
template <typename Describe>
SparseMatrix bag_of_features(std::span<const Span> spans, Describe describe) {
  absl::flat_hash_map<std::size_t, int> columns;
  std::vector<Eigen::Triplet<float>> cells;
  for (int row = 0; row < std::ssize(spans); ++row) {
    describe(spans[row], [&](const auto&... parts) {
      std::size_t hash = sizeof...(parts);
      (boost::hash_combine(hash, parts), ...);
      cells.emplace_back(row, columns.try_emplace(hash, static_cast<int>(columns.size())).first->second, 1);
    });
  }
  SparseMatrix counts(std::ssize(spans), std::ssize(columns));
  counts.setFromTriplets(cells.begin(), cells.end());
  return tf_idf(counts);
}

enum class Side { left, right };

/// The token `steps` away from an occurrence, if it is in the same passage.
std::optional<int> token_beside(Occurrence where, Side side, int steps, const Corpus& corpus) {
  const int token = side == Side::left ? where.start - steps : where.end - 1 + steps;
  const Passage& passage = corpus.passage_at(where.start);
  return token >= passage.start && token < passage.end ? std::optional(token) : std::nullopt;
}

SparseMatrix neighbour_words(const Candidates& candidates, Side side) {
  const Corpus& corpus = candidates.corpus;
  return bag_of_features(candidates.spans, [&](const Span& span, auto emit) {
    for (const Occurrence where : span.sample(kSampledContexts)) {
      const TokenBoundary boundary = corpus.tokens[side == Side::left ? where.start : where.end].boundary;
      const std::optional<int> next = token_beside(where, side, 1, corpus);
      if (boundary != TokenBoundary::space)
        emit(boundary, next.has_value(), corpus.passage_at(where.start).is_title);
      if (!next) continue;
      emit(corpus.word_at(*next).form);
      const bool says_little =
          corpus.word_at(*next).function != Function::content || corpus.word_at(*next).is_number;
      if (const auto further = token_beside(where, side, 2, corpus); further && says_little) {
        emit(corpus.word_at(*next).form, corpus.word_at(*further).form);
      }
    }
  });
}

/// Sums the vectors of the words on one side of each span. Two rare spans seldom share a neighbour, but their
/// neighbours can still be similar.
Matrix neighbour_vectors(const Candidates& candidates, Side side, const Matrix& word_vectors) {
  Matrix rows = Matrix::Zero(candidates.size(), word_vectors.cols());
  for (int span = 0; span < candidates.size(); ++span) {
    for (const Occurrence where : candidates.spans[span].sample(kSampledContexts / 2)) {
      for (int steps = 1; steps <= 2; ++steps) {
        if (const auto token = token_beside(where, side, steps, candidates.corpus)) {
          rows.row(span) += word_vectors.row(candidates.corpus.tokens[*token].word) / steps;
        }
      }
    }
  }
  return centred_directions(std::move(rows));
}

Matrix positions(const Candidates& candidates) {
  constexpr int kBins = 8;
  const Eigen::ArrayXf centres = Eigen::ArrayXf::LinSpaced(kBins, 0, 1);
  const auto bump = [&](int tokens, int of) {
    const float position = static_cast<float>(tokens) / static_cast<float>(of);
    return (-20 * (centres - position).square()).exp().matrix().transpose().eval();
  };
  Matrix rows = Matrix::Zero(candidates.size(), 3 * kBins + 1);
  for (int span = 0; span < candidates.size(); ++span) {
    for (const Occurrence where : candidates.spans[span].sample(kSampledContexts / 2)) {
      const Passage& passage = candidates.corpus.passage_at(where.start);
      const int before = where.start - passage.start;
      rows.row(span).segment(passage.is_title ? 0 : kBins, kBins) +=
          bump(before, std::max(before + passage.end - where.end, 1));
      rows.row(span).segment(2 * kBins, kBins) += bump(std::min(before, kBins), kBins);
      rows(span, 3 * kBins) += before == 0 ? 2 : 0;
    }
  }
  return unit_rows(std::move(rows));
}

/// Encodes the order of magnitude of each span's first number. Heights and widths are written alike, but
/// differ in size.
Matrix magnitudes(const Candidates& candidates) {
  const Eigen::ArrayXf centres = Eigen::ArrayXf::LinSpaced(32, -2, 10);
  Matrix rows = Matrix::Zero(candidates.size(), centres.size());
  for (int span = 0; span < candidates.size(); ++span) {
    for (const WordId word : candidates.spans[span].words) {
      const std::string& key = candidates.corpus.vocabulary[word].key;
      float number = 0;
      std::from_chars(key.data(), key.data() + key.size(), number, std::chars_format::fixed);
      if (!is_ascii_digit(key[0]) || number == 0) continue;
      rows.row(span) = (-2 * (centres - std::log(number)).square()).max(-20).exp();
      break;
    }
  }
  return unit_rows(std::move(rows));
}

SparseMatrix letter_runs(const Candidates& candidates) {
  return bag_of_features(candidates.spans, [&](const Span& span, auto emit) {
    std::string text = ' ' + candidates.corpus.vocabulary.text(span.words) + ' ';
    std::ranges::replace_if(text, is_ascii_digit, '0');
    for (std::size_t i = 0; i + 3 <= text.size(); ++i) emit(text[i], text[i + 1], text[i + 2]);
  });
}

/// Returns a word's kind: what a unit measures, a code's runs of letters and digits, or a rough word class.
std::string word_shape(const Word& word) {
  if (word.unit) return std::string(word.unit->quantity);
  if (word.function != Function::content) return word.key;
  if (!word.has_digit) {
    if (!word.in_dictionary()) return word.text.size() <= 3 ? "initials" : "name";
    return word.senses_as(PartOfSpeech::adjective) > word.senses_as(PartOfSpeech::noun) / 2 ? "adjective"
                                                                                            : "noun";
  }
  return letter_digit_shape(word.key);
}

SparseMatrix shapes(const Candidates& candidates) {
  return bag_of_features(candidates.spans, [&](const Span& span, auto emit) {
    std::string whole;
    std::string previous;
    for (const WordId word : span.words) {
      const std::string shape = word_shape(candidates.corpus.vocabulary[word]);
      emit(std::exchange(previous, shape), shape);
      whole += shape + ' ';
    }
    emit(previous, std::string());
    emit(whole);
  });
}

/// Describes each span by the WordNet hypernyms of the whole phrase and of each of its words.
SparseMatrix word_classes(const Candidates& candidates, const WordNet& wordnet) {
  const Vocabulary& words = candidates.corpus.vocabulary;
  absl::flat_hash_map<std::string, std::vector<SynsetId>> classes;
  const auto classes_of = [&](const std::string& lemma) -> const std::vector<SynsetId>& {
    const auto [entry, is_new] = classes.try_emplace(lemma);
    if (!is_new) return entry->second;
    for (const PartOfSpeech part : {PartOfSpeech::noun, PartOfSpeech::adjective}) {
      const std::vector<SynsetId> senses = wordnet.senses(lemma, part);
      for (const SynsetId sense : std::span(senses).first(std::min<std::size_t>(senses.size(), 3))) {
        std::ranges::copy(wordnet.ancestry(sense), std::back_inserter(entry->second));
      }
    }
    return entry->second;
  };
  return bag_of_features(candidates.spans, [&](const Span& span, auto emit) {
    for (const SynsetId id : classes_of(words.text(span.words))) emit(id.part, id.offset);
    for (const WordId word : span.words) {
      if (!words[word].in_dictionary() || words[word].function != Function::content) continue;
      for (const SynsetId id : classes_of(words[word].key)) emit(id.part, id.offset);
    }
  });
}

}  // namespace

Matrix centred_directions(Matrix rows) {
  rows = unit_rows(std::move(rows));
  const Eigen::RowVectorXf mean = rows.colwise().sum() / std::max<Eigen::Index>(rows.rows(), 1);
  for (auto row : rows.rowwise()) {
    if (!row.isZero()) row -= mean;
  }
  return unit_rows(std::move(rows));
}

Matrix span_vectors(std::span<const Span> spans, const Matrix& word_vectors) {
  Matrix rows = Matrix::Zero(std::ssize(spans), word_vectors.cols());
  for (int span = 0; span < rows.rows(); ++span) {
    for (const WordId word : spans[span].words) rows.row(span) += word_vectors.row(word);
  }
  return centred_directions(std::move(rows));
}

std::vector<View> build_views(const Candidates& candidates, const WordNet& wordnet,
                              const SparseMatrix& cooccurrence, const Matrix& fasttext,
                              const Matrix& pretrained) {
  const Vocabulary& words = candidates.corpus.vocabulary;
  const auto end_word = [&](Side side) {
    return bag_of_features(candidates.spans, [&](const Span& span, auto emit) {
      emit(words[side == Side::left ? span.words.front() : span.words.back()].form);
    });
  };
  return {
      {"left", 0.15F, neighbour_words(candidates, Side::left)},
      {"right", 0.15F, neighbour_words(candidates, Side::right)},
      {"left_vectors", 0, neighbour_vectors(candidates, Side::left, pretrained)},
      {"right_vectors", 0, neighbour_vectors(candidates, Side::right, pretrained)},
      {"cooccurrence", 0, tf_idf(cooccurrence)},
      {"magnitude", 0, magnitudes(candidates)},
      {"position", 0.1F, positions(candidates)},
      {"letters", 0.1F, letter_runs(candidates)},
      {"first_word", 0, end_word(Side::left)},
      {"last_word", 0.05F, end_word(Side::right)},
      {"shape", 0.05F, shapes(candidates)},
      {"wordnet", 0.05F, word_classes(candidates, wordnet)},
      {"fasttext", 0.05F, span_vectors(candidates.spans, fasttext)},
      {"pretrained", 0.3F, span_vectors(candidates.spans, pretrained)},
  };
}

}  // namespace facetry
