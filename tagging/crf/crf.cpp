#include "tagging/crf/crf.h"

namespace facetry {

Factors factors_of(Matrix scores, const Line& line) {
  constexpr float kLargestScore = 15;  // Several factors multiply, and must stay in a float's range.
  Factors factors;
  factors.values = std::move(scores);
  factors.values = factors.values.array().min(kLargestScore).max(-kLargestScore).exp();
  factors.carry = Vector::Ones(line.size());
  for (int t = 1; t < line.size(); ++t) {
    if (line.tokens[t].boundary == TokenBoundary::glued) factors.first(t) = 0;
  }
  return factors;
}

namespace {

/// Views padded rows as a matrix that leaves out the padding.
auto unpadded(float* start, Eigen::Index rows, Eigen::Index columns, Eigen::Index lanes) {
  return Eigen::Map<Matrix, 0, Eigen::OuterStride<>>(start, rows, columns, Eigen::OuterStride<>(8 * lanes));
}

void add_to(auto* sum, const auto& rows) {
  for (const auto& lanes : rows) *sum++ += lanes;
}

}  // namespace

CrfScorer::CrfScorer(const Crf& crf, const WordFeatureCache& word_cache)
    : crf_(&crf),
      word_cache_(&word_cache),
      lanes_((crf.weights.cols() + 7) / 8),
      weights_(lanes_ * crf.weights.rows(), WeightLanes::Zero()) {
  rows_.reserve(crf.features.size());
  for (int row = 0; const Feature one : crf.features) rows_.emplace(one, row++);
  if (!weights_.empty())
    unpadded(weights_.front().data(), crf.weights.rows(), crf.weights.cols(), lanes_) = crf.weights;
}

inline std::span<const CrfScorer::WeightLanes> CrfScorer::weights_of(Feature one) const {
  const auto row = rows_.find(one);
  return row == rows_.end() ? std::span<const WeightLanes>()
                            : std::span(&weights_[lanes_ * row->second], lanes_);
}

const CrfScorer::PaddedRows& CrfScorer::scores_of(WordId word) {
  if (word >= std::ssize(word_scores_)) word_scores_.resize(word_cache_->vocabulary().size());
  PaddedRows& scores = word_scores_[word];
  if (!scores.empty()) return scores;
  scores.assign(kWindow * lanes_, WeightLanes::Zero());
  const auto [features, vector] = word_cache_->describe(word);
  for (int at = 0; at < kWindow; ++at) {
    for (const Feature one : features[at]) add_to(&scores[at * lanes_], weights_of(one));
  }
  if (vector.size() > 0 && vector.size() == crf_->vector_weights.rows()) {
    const Eigen::RowVectorXf window = vector * crf_->vector_weights;
    const Eigen::Index width = crf_->weights.cols();
    unpadded(scores[(kReach - kVectorReach) * lanes_].data(), kVectorWindow, width, lanes_) +=
        window.reshaped<Eigen::RowMajor>(kVectorWindow, width);
  }
  return scores;
}

Factors CrfScorer::factors(const Line& line, const TokenFeatures& token_features) {
  // The weights do not fit in the CPU's cache, so all are prefetched before any is added.
  found_.clear();
  for (const auto [token, one] : token_features) {
    const std::span<const WeightLanes> weights = weights_of(one);
    for (std::size_t lane = 0; lane < weights.size(); lane += 2) __builtin_prefetch(&weights[lane]);
    if (!weights.empty()) found_.emplace_back(token, weights);
  }
  sums_.assign((line.size() + 2 * kReach) * lanes_, WeightLanes::Zero());
  for (int t = 0; t < line.size(); ++t) add_to(&sums_[t * lanes_], scores_of(line.words[t]));
  for (const auto& [token, weights] : found_) add_to(&sums_[(token + kReach) * lanes_], weights);
  return factors_of(unpadded(sums_[kReach * lanes_].data(), line.size(), crf_->weights.cols(), lanes_), line);
}

}  // namespace facetry
