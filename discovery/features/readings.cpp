#include "discovery/features/readings.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

#include "base/parallel.h"
#include "base/text.h"

namespace facetry {
namespace {

constexpr int kMostOccurrencesRead = 8;
constexpr int kWorthOfKnown = 20;  // As many documents.
/// The encoder reads one token in this many, within the two bounds.
constexpr int kTokensForEachRead = 10;
constexpr int kFewestTokensRead = 48'000;
constexpr int kMostTokensRead = 120'000;

/// A longer passage, such as a pasted list of keywords, would use up the others' share.
constexpr int kLongestPassageRead = 500;

/// The names of the features that `summarise` gives, in its order.
constexpr std::array kReadingNames{"reads", "whole",  "whole.logit", "whole.most", "score",
                                   "opens", "closes", "inside",      "agreement"};

/// Sums up the rows [first, first + count) of the readings. An occurrence counts towards the type vector as
/// far as it is read as a value.
void summarise(const SpanReadings& readings, int first, int count, Eigen::Ref<Eigen::RowVectorXf> features,
               Eigen::Ref<Eigen::RowVectorXf> type_vector) {
  const auto mean = [&](const Vector& column) { return column.segment(first, count).mean(); };
  const Vector weights = readings.whole.segment(first, count).array() + 0.02F;
  type_vector = weights.transpose() * readings.type_vectors.middleRows(first, count) / weights.sum();
  features << std::log1p(static_cast<float>(count)), mean(readings.whole),
      logit(Vector::Constant(1, mean(readings.whole))), readings.whole.segment(first, count).maxCoeff(),
      mean(readings.score), mean(readings.opens), mean(readings.closes), mean(readings.inside),
      type_vector.norm();
  type_vector.normalize();
}

/// Returns [spans, 1 + general types]: the probability of each span's likeliest type, and of each general
/// one.
Matrix type_summaries(const Matrix& type_vectors, const SpanEncoder& encoder) {
  std::vector<int> general;
  general.reserve(kGeneralTypes.size());
  for (const std::string_view name : kGeneralTypes) general.push_back(encoder.types().find(name));
  Matrix summaries(type_vectors.rows(), 1 + general.size());
  for_each_block(static_cast<int>(summaries.rows()), 256, [&](int first, int end) {
    const Matrix probabilities = encoder.type_probabilities(type_vectors.middleRows(first, end - first));
    summaries.middleRows(first, end - first) << probabilities.rowwise().maxCoeff(),
        probabilities(Eigen::all, general);
  });
  return summaries;
}

/// Returns each span's greatest cosine with one of a sample of the known values, other than itself.
Vector nearness_to_known(const Candidates& candidates, const Matrix& type_vectors) {
  constexpr int kValuesOfAType = 8;
  std::vector<int> known;
  std::vector<int> taken(candidates.types());
  for (const Seed& seed : candidates.seeds) {
    if (taken[seed.type]++ < kValuesOfAType) known.push_back(seed.span);
  }
  Vector nearness = Vector::Zero(candidates.size());
  if (known.empty()) return nearness;
  const Matrix known_vectors = type_vectors(known, Eigen::all);
  for_each_block(candidates.size(), 512, [&](int first, int end) {
    Matrix cosines = type_vectors.middleRows(first, end - first) * known_vectors.transpose();
    for (int i = 0; i < cosines.cols(); ++i) {
      if (known[i] >= first && known[i] < end) cosines(known[i] - first, i) = 0;
    }
    nearness.segment(first, end - first) = cosines.rowwise().maxCoeff();
  });
  return nearness;
}

}  // namespace

std::vector<std::vector<Occurrence>> choose_occurrences(const Candidates& candidates, int most_tokens) {
  const Corpus& corpus = candidates.corpus;
  const std::vector<bool> known = candidates.known();
  struct Wish {
    int priority = 0;
    int span = 0;
    int reads = 0;
  };
  std::vector<Wish> wishes;
  for (int span = 0; span < candidates.size(); ++span) {
    const int worth = candidates.spans[span].document_frequency + (known[span] ? kWorthOfKnown : 0);
    for (int reads = 1; reads <= kMostOccurrencesRead; reads *= 2)
      wishes.push_back({worth * kMostOccurrencesRead / reads, span, reads});
  }
  std::ranges::stable_sort(wishes, std::greater(), &Wish::priority);

  std::vector<bool> is_chosen(corpus.passages.size());
  const auto is_read = [&](Occurrence where) -> bool {
    return is_chosen[corpus.tokens[where.start].passage];
  };
  int tokens_left = most_tokens;
  for (const auto [priority, span, wanted] : wishes) {
    if (tokens_left <= 0) break;
    auto read = std::ranges::distance(candidates.spans[span].occurrences | std::views::filter(is_read) |
                                      std::views::take(wanted));
    for (const Occurrence where : candidates.spans[span].sample(wanted)) {
      const int length = corpus.passage_at(where.start).end - corpus.passage_at(where.start).start;
      if (read >= wanted || is_read(where) || length > kLongestPassageRead) continue;
      is_chosen[corpus.tokens[where.start].passage] = true;
      tokens_left -= length;
      ++read;
    }
  }

  std::vector<std::vector<Occurrence>> chosen;
  for (const Span& span : candidates.spans) {
    Span read;
    std::ranges::copy_if(span.occurrences, std::back_inserter(read.occurrences), is_read);
    chosen.push_back(read.sample(kMostOccurrencesRead));
  }
  return chosen;
}

CandidateReadings read_candidates(const Candidates& candidates, const WordNet& wordnet,
                                  const SpanEncoder* encoder) {
  Matrix features = Matrix::Zero(candidates.size(), kReadingNames.size());
  Matrix types = Matrix::Zero(candidates.size(), 1 + kGeneralTypes.size());
  CandidateReadings result{{}, Matrix::Zero(candidates.size(), 1)};
  if (encoder) {
    const int tokens =
        std::clamp(candidates.corpus.size() / kTokensForEachRead, kFewestTokensRead, kMostTokensRead);
    const auto fits = [&](Occurrence where) { return where.end - where.start <= encoder->longest_span(); };
    std::vector<Occurrence> runs;
    std::vector<int> first_runs{0};
    for (const std::vector<Occurrence>& chosen : choose_occurrences(candidates, tokens)) {
      std::ranges::copy_if(chosen, std::back_inserter(runs), fits);
      first_runs.push_back(static_cast<int>(runs.size()));
    }
    const SpanReadings readings = encoder->read(candidates.corpus, runs, wordnet);
    result.type_vectors.setZero(candidates.size(), readings.type_vectors.cols());
    for (int span = 0; span < candidates.size(); ++span) {
      if (const int count = first_runs[span + 1] - first_runs[span]; count > 0)
        summarise(readings, first_runs[span], count, features.row(span), result.type_vectors.row(span));
    }
    types = type_summaries(result.type_vectors, *encoder);
  }

  result.features.add("ran", Vector::Constant(candidates.size(), encoder ? 1 : 0));
  for (int i = 0; i < features.cols(); ++i) result.features.add(kReadingNames[i], features.col(i));
  result.features.add("certainty", types.col(0));
  for (int i = 1; const std::string_view name : kGeneralTypes)
    result.features.add(column_key(name), types.col(i++));
  result.features.add("near_known", nearness_to_known(candidates, result.type_vectors));
  return result;
}

void read_absent_spans(const Candidates& candidates, const WordNet& wordnet, const SpanEncoder& encoder,
                       Matrix& type_vectors) {
  std::multimap<std::string, int, std::less<>> absent;
  std::vector<Listing> listings;
  for (int span = 0; span < candidates.size(); ++span) {
    if (candidates.spans[span].document_frequency > 0) continue;
    const std::string text = candidates.corpus.vocabulary.text(candidates.spans[span].words);
    absent.emplace(text, span);
    listings.push_back({"", text, ""});
  }
  const Corpus corpus = build_corpus(listings, wordnet);
  std::vector<Occurrence> runs;
  runs.reserve(corpus.passages.size());
  for (const Passage& passage : corpus.passages)
    runs.push_back({passage.start, std::min(passage.end, passage.start + encoder.longest_span())});
  const Matrix read = encoder.read(corpus, runs, wordnet).type_vectors;
  for (int run = 0; run < read.rows(); ++run) {
    for (auto [entry, end] = absent.equal_range(corpus.passages[run].field); entry != end; ++entry)
      type_vectors.row(entry->second) = read.row(run);
  }
}

}  // namespace facetry
