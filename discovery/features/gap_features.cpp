#include "discovery/features/gap_features.h"

#include <absl/container/flat_hash_map.h>
#include <cmath>

#include "discovery/features/row_blocks.h"

namespace facetry {
namespace {

/// How the forms of words behave throughout the corpus.
struct FormStatistics {
  std::vector<float> count;
  std::vector<float> starts;  ///< How often each form follows a separator, a connector or a known value.
  std::vector<float> ends;    ///< How often each form precedes a separator, a connector or a known value.
  absl::flat_hash_map<std::pair<int, int>, float> pairs;
};

/// Marks the gaps at the edges of known values, and those within them.
struct KnownGaps {
  Vector ends;
  Vector starts;
  Vector within;
};

KnownGaps known_gaps(const Candidates& candidates) {
  const Vector none = Vector::Zero(candidates.corpus.size() + 1);
  KnownGaps gaps{none, none, none};
  for (const Seed& seed : candidates.seeds) {
    for (const Occurrence where : candidates.spans[seed.span].occurrences) {
      gaps.starts[where.start] = 1;
      gaps.ends[where.end] = 1;
      gaps.within.segment(where.start + 1, where.end - where.start - 1).setOnes();
    }
  }
  return gaps;
}

FormStatistics form_statistics(const Corpus& corpus, const KnownGaps& known) {
  const std::vector<float> zeros(corpus.vocabulary.forms());
  FormStatistics forms{zeros, zeros, zeros, {}};
  const auto is_connector = [&](int token) { return corpus.word_at(token).function == Function::connector; };
  for (int token = 0; token < corpus.size(); ++token) {
    const int form = corpus.word_at(token).form;
    const bool has_next = !divides(corpus.tokens[token + 1].boundary);
    ++forms.count[form];
    if (divides(corpus.tokens[token].boundary) || is_connector(token - 1) || known.ends[token] > 0)
      ++forms.starts[form];
    if (!has_next || is_connector(token + 1) || known.starts[token + 1] > 0) ++forms.ends[form];
    if (has_next) ++forms.pairs[{form, corpus.word_at(token + 1).form}];
  }
  return forms;
}

}  // namespace

FeatureTable gap_features(const Candidates& candidates, const WordTable& pretrained) {
  const Corpus& corpus = candidates.corpus;
  const int gaps = corpus.size() + 1;
  const KnownGaps known = known_gaps(candidates);
  const FormStatistics forms = form_statistics(corpus, known);

  FeatureTable table;
  for (const auto& [name, boundary] : {std::pair{"edge", TokenBoundary::edge},
                                       {"separator", TokenBoundary::separator},
                                       {"comma", TokenBoundary::comma},
                                       {"hyphen", TokenBoundary::hyphen},
                                       {"slash", TokenBoundary::slash}}) {
    table.add(name,
              column_of(gaps, [&, kind = boundary](int gap) { return corpus.tokens[gap].boundary == kind; }));
  }
  table.add("after_known", known.ends);
  table.add("before_known", known.starts);
  table.add("within_known", known.within);

  // Across a dividing boundary the two words say nothing of each other, so these features are 0 there.
  const auto between_words = [&](auto feature) {
    return column_of(gaps, [&](int gap) {
      const bool is_between = gap > 0 && gap < corpus.size() && !divides(corpus.tokens[gap].boundary);
      return is_between ? static_cast<float>(feature(corpus.word_at(gap - 1), corpus.word_at(gap), gap)) : 0;
    });
  };
  const Vector together = between_words([&](const Word& a, const Word& b, int) {
    return forms.pairs.at({a.form, b.form});
  });
  const auto total = static_cast<float>(gaps);
  table.add("pair_count",
            between_words([&](const Word&, const Word&, int gap) { return std::log1p(together[gap]); }));
  table.add("npmi", between_words([&](const Word& a, const Word& b, int gap) {
              return std::log(together[gap] * total / (forms.count[a.form] * forms.count[b.form])) /
                     std::log(total / together[gap]);
            }));
  table.add("forward", between_words([&](const Word& a, const Word&, int gap) {
              return together[gap] / (forms.count[a.form] + 1);
            }));
  table.add("backward", between_words([&](const Word&, const Word& b, int gap) {
              return together[gap] / (forms.count[b.form] + 1);
            }));
  table.add("end_rate", between_words([&](const Word& a, const Word&, int) {
              return (forms.ends[a.form] + 0.4F) / (forms.count[a.form] + 1);
            }));
  table.add("start_rate", between_words([&](const Word&, const Word& b, int) {
              return (forms.starts[b.form] + 0.4F) / (forms.count[b.form] + 1);
            }));
  table.add("left_count", between_words([&](const Word& a, const Word&, int) {
              return std::log1p(1000 * forms.count[a.form] / total);
            }));
  table.add("right_count", between_words([&](const Word&, const Word& b, int) {
              return std::log1p(1000 * forms.count[b.form] / total);
            }));
  table.add("left_digit", between_words([](const Word& a, const Word&, int) { return a.has_digit; }));
  table.add("right_digit", between_words([](const Word&, const Word& b, int) { return b.has_digit; }));
  table.add("left_stop",
            between_words([](const Word& a, const Word&, int) { return a.function != Function::content; }));
  table.add("right_stop",
            between_words([](const Word&, const Word& b, int) { return b.function != Function::content; }));
  table.add("quantity",
            between_words([](const Word& a, const Word& b, int) { return a.is_number && b.unit; }));
  table.add("case_change", between_words([&](const Word&, const Word&, int gap) {
              const auto [low, high] = std::minmax(corpus.tokens[gap - 1].casing, corpus.tokens[gap].casing);
              return low != Casing::none && low != high;
            }));
  const Matrix directions = unit_rows(pretrained.vectors);
  table.add("cosine", between_words([&](const Word&, const Word&, int gap) {
              return directions.row(corpus.tokens[gap - 1].word).dot(directions.row(corpus.tokens[gap].word));
            }));
  return table;
}

}  // namespace facetry
