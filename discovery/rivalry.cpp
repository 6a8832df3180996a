#include "discovery/rivalry.h"

#include <cmath>

#include "catalog/parallel.h"

namespace facetry {
namespace {

constexpr int kSampledRivalries = 24;
constexpr int kRivalReach = 30;

Placement placement_of(Occurrence other, Occurrence own, const Corpus& corpus) {
  if (overlap(other, own)) {
    if (other.start <= own.start && own.end <= other.end) return containing;
    return own.start <= other.start && other.end <= own.end ? contained : crossing;
  }
  if (corpus.tokens[other.start].passage != corpus.tokens[own.start].passage) return elsewhere;
  if (other.end == own.start) return just_before;
  return other.start == own.end ? just_after : elsewhere;
}

/// log(exp(a) + exp(b))
float log_add(float a, float b) { return std::max(a, b) + std::log1p(std::exp(-std::abs(a - b))); }

Vector shares_won_in(std::span<const Passage> passages, const Network& network, const Vector& logits) {
  constexpr float kNever = -1e9F;
  Vector won = Vector::Zero(network.size());
  Vector before;  // By gap: the log of the summed odds of all ways to segment the tokens before it.
  Vector after;
  for (const Passage& passage : passages) {
    const int start = passage.start;
    const int length = passage.end - start;
    before.setConstant(length + 1, kNever);
    after.setZero(length + 1);
    before[0] = 0;
    for (int i = 0; i < length; ++i) {
      before[i + 1] = log_add(before[i + 1], before[i]);
      for (const Mention& m : network.mentions.starting_in(start + i, start + i + 1)) {
        before[m.end - start] = log_add(before[m.end - start], before[i] + logits[m.span]);
      }
    }
    for (int i = length - 1; i >= 0; --i) {
      after[i] = after[i + 1];
      for (const Mention& m : network.mentions.starting_in(start + i, start + i + 1)) {
        const float onwards = logits[m.span] + after[m.end - start];
        after[i] = log_add(after[i], onwards);
        won[m.span] += std::exp(before[i] + onwards - before[length]) /
                       static_cast<float>(network.candidates.spans[m.span].occurrences.size());
      }
    }
  }
  return won;
}

}  // namespace

Surroundings strongest_around(const Network& network, const Matrix& strengths) {
  Surroundings means;
  means.fill(Matrix::Zero(strengths.rows(), strengths.cols()));
  Matrix strongest(means.size(), strengths.cols());
  for (int node = 0; node < network.size(); ++node) {
    const std::vector<Occurrence> sample = network.candidates.spans[node].sample(kSampledRivalries);
    for (const Occurrence where : sample) {
      strongest.setZero();
      for (const Mention& other : network.mentions.around(where, kRivalReach)) {
        if (other.span == node) continue;
        auto row = strongest.row(placement_of(other, where, network.candidates.corpus));
        row = row.cwiseMax(strengths.row(other.span));
      }
      for (int i = 0; i < strongest.rows(); ++i) means[i].row(node) += strongest.row(i) / sample.size();
    }
  }
  return means;
}

Vector shares_won(const Network& network, const Vector& logits) {
  constexpr int kBlock = 2048;
  const std::span<const Passage> passages = network.candidates.corpus.passages;
  Matrix by_block = Matrix::Zero(std::ssize(passages) / kBlock + 1, network.size());
  for_each_block(static_cast<int>(passages.size()), kBlock, [&](int first, int end) {
    by_block.row(first / kBlock) = shares_won_in(passages.subspan(first, end - first), network, logits);
  });
  return by_block.colwise().sum();
}

FeatureTable rivalry_features(const Network& network, const Vector& logits) {
  constexpr float kSurest = 3;       // So that a known value does not shut out a longer one that holds it.
  constexpr float kOverNoValue = 2;  // Makes spans compete with each other more than with being no value.
  const Vector capped = logits.cwiseMin(kSurest);
  const Vector chances = sigmoid(capped);
  const Surroundings around = strongest_around(network, chances);
  FeatureTable table;
  table.add("logit", capped);
  table.add("won", logit(shares_won(network, capped.array() + kOverNoValue)));
  for (int i = 0; i < elsewhere; ++i) table.add(kPlacementNames[i], around[i]);
  table.add("shared_context", network.shared_context * chances);
  return table;
}

}  // namespace facetry
