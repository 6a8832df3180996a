#include "tagging/crf.h"

namespace facetry::tagging {

Factors factors_of(Matrix scores, const Line& line) {
  constexpr float kLargestScore = 15;  // Several factors multiply, and must stay in a float's range.
  Factors factors;
  factors.values = std::move(scores);
  factors.values = factors.values.array().min(kLargestScore).max(-kLargestScore).exp();
  factors.carry = Vector::Ones(line.size());
  for (int t = 1; t < line.size(); ++t) {
    if (line.tokens[t].joint == Joint::glued) factors.first(t) = 0;
  }
  return factors;
}

namespace {

/// The first `columns` of each row.
auto unpadded(float* start, Eigen::Index rows, Eigen::Index columns, Eigen::Index lanes) {
  return Eigen::Map<Matrix, 0, Eigen::OuterStride<>>(start, rows, columns, Eigen::OuterStride<>(8 * lanes));
}

void add_to(auto* sum, const auto& rows) {
  for (const auto& lanes : rows) *sum++ += lanes;
}

}  // namespace

Scorer::Scorer(const Crf& crf, const WordBook& book)
    : crf_(&crf),
      book_(&book),
      lanes_((crf.weights.cols() + 7) / 8),
      weights_(lanes_ * crf.weights.rows(), Lanes::Zero()) {
  rows_.reserve(crf.features.size());
  for (int row = 0; const Feature one : crf.features) rows_.emplace(one, row++);
  if (!weights_.empty())
    unpadded(weights_.front().data(), crf.weights.rows(), crf.weights.cols(), lanes_) = crf.weights;
}

inline std::span<const Scorer::Lanes> Scorer::weights_of(Feature one) const {
  const auto row = rows_.find(one);
  return row == rows_.end() ? std::span<const Lanes>() : std::span(&weights_[lanes_ * row->second], lanes_);
}

const Scorer::Rows& Scorer::scores_of(WordId word) {
  if (word >= std::ssize(word_scores_)) word_scores_.resize(book_->vocabulary().size());
  Rows& scores = word_scores_[word];
  if (!scores.empty()) return scores;
  scores.assign(kWindow * lanes_, Lanes::Zero());
  const auto [features, vector] = book_->describe(word);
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

Factors Scorer::factors(const Line& line, const Clues& clues) {
  // The weights do not fit in the cache, so all are sent for before any is added.
  found_.clear();
  for (const auto [token, one] : clues) {
    const std::span<const Lanes> weights = weights_of(one);
    for (std::size_t lane = 0; lane < weights.size(); lane += 2) __builtin_prefetch(&weights[lane]);
    if (!weights.empty()) found_.emplace_back(token, weights);
  }
  sums_.assign((line.size() + 2 * kReach) * lanes_, Lanes::Zero());
  for (int t = 0; t < line.size(); ++t) add_to(&sums_[t * lanes_], scores_of(line.words[t]));
  for (const auto& [token, weights] : found_) add_to(&sums_[(token + kReach) * lanes_], weights);
  return factors_of(unpadded(sums_[kReach * lanes_].data(), line.size(), crf_->weights.cols(), lanes_), line);
}

}  // namespace facetry::tagging
