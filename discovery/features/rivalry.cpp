#include "discovery/features/rivalry.h"

#include <cmath>

#include "base/enums.h"
#include "base/parallel.h"

namespace facetry {
namespace {

constexpr int kSampledRivalries = 24;
constexpr int kRivalReach = 30;

Placement placement_of(Occurrence other, Occurrence own, const Corpus& corpus) {
  if (overlap(other, own)) {
    if (other.start <= own.start && own.end <= other.end) return Placement::containing;
    return own.start <= other.start && other.end <= own.end ? Placement::contained : Placement::crossing;
  }
  if (corpus.tokens[other.start].passage != corpus.tokens[own.start].passage) return Placement::elsewhere;
  if (other.end == own.start) return Placement::just_before;
  return other.start == own.end ? Placement::just_after : Placement::elsewhere;
}

/// Returns log(exp(a) + exp(b)) without overflow.
float log_add(float a, float b) { return std::max(a, b) + std::log1p(std::exp(-std::abs(a - b))); }

Vector shares_won_in(std::span<const Passage> passages, const CandidateGraph& graph, const Vector& logits) {
  constexpr float kNever = -1e9F;
  Vector won = Vector::Zero(graph.size());
  // The forward-backward algorithm: for each gap, `before` and `after` hold the log of the summed odds of all
  // ways to segment the tokens on that side.
  Vector before;
  Vector after;
  for (const Passage& passage : passages) {
    const int start = passage.start;
    const int length = passage.end - start;
    before.setConstant(length + 1, kNever);
    after.setZero(length + 1);
    before[0] = 0;
    for (int i = 0; i < length; ++i) {
      before[i + 1] = log_add(before[i + 1], before[i]);
      for (const SpanMention& mention : graph.mentions.starting_in(start + i, start + i + 1)) {
        before[mention.end - start] = log_add(before[mention.end - start], before[i] + logits[mention.span]);
      }
    }
    for (int i = length - 1; i >= 0; --i) {
      after[i] = after[i + 1];
      for (const SpanMention& mention : graph.mentions.starting_in(start + i, start + i + 1)) {
        const float onwards = logits[mention.span] + after[mention.end - start];
        after[i] = log_add(after[i], onwards);
        won[mention.span] += std::exp(before[i] + onwards - before[length]) /
                             static_cast<float>(graph.candidates.spans[mention.span].occurrences.size());
      }
    }
  }
  return won;
}

}  // namespace

Surroundings strongest_around(const CandidateGraph& graph, const Matrix& strengths) {
  Surroundings means;
  means.fill(Matrix::Zero(strengths.rows(), strengths.cols()));
  Matrix strongest(means.size(), strengths.cols());
  for (int node = 0; node < graph.size(); ++node) {
    const std::vector<Occurrence> sample = graph.candidates.spans[node].sample(kSampledRivalries);
    for (const Occurrence where : sample) {
      strongest.setZero();
      for (const SpanMention& other : graph.mentions.around(where, kRivalReach)) {
        if (other.span == node) continue;
        const Placement placement = placement_of(other, where, graph.candidates.corpus);
        auto row = strongest.row(index_of(placement));
        row = row.cwiseMax(strengths.row(other.span));
      }
      for (int i = 0; i < strongest.rows(); ++i) means[i].row(node) += strongest.row(i) / sample.size();
    }
  }
  return means;
}

Vector shares_won(const CandidateGraph& graph, const Vector& logits) {
  constexpr int kBlock = 2048;
  const std::span<const Passage> passages = graph.candidates.corpus.passages;
  Matrix by_block = Matrix::Zero(std::ssize(passages) / kBlock + 1, graph.size());
  for_each_block(static_cast<int>(passages.size()), kBlock, [&](int first, int end) {
    by_block.row(first / kBlock) = shares_won_in(passages.subspan(first, end - first), graph, logits);
  });
  return by_block.colwise().sum();
}

FeatureTable rivalry_features(const CandidateGraph& graph, const Vector& logits) {
  // Logits are capped so that a known value does not shut out a longer value that contains it.
  constexpr float kGreatestLogit = 3;
  // This bonus makes spans compete more with each other than with the reading that none is a value.
  constexpr float kOverNoValue = 2;
  const Vector capped = logits.cwiseMin(kGreatestLogit);
  const Vector probabilities = sigmoid(capped);
  const Surroundings around = strongest_around(graph, probabilities);
  FeatureTable table;
  table.add("logit", capped);
  table.add("won", logit(shares_won(graph, capped.array() + kOverNoValue)));
  for (int i = 0; i < index_of(Placement::elsewhere); ++i) table.add(kPlacementNames[i], around[i]);
  table.add("shared_context", graph.shared_context * probabilities);
  return table;
}

}  // namespace facetry
