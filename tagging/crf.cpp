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

inline void Scorer::add_weights(Feature one, Lanes* sum) const {
  const auto row = rows_.find(one);
  if (row == rows_.end()) return;
  for (const Lanes& weights : std::span(&weights_[lanes_ * row->second], lanes_)) *sum++ += weights;
}

const Scorer::Rows& Scorer::scores_of(WordId word) {
  if (word >= std::ssize(word_scores_)) word_scores_.resize(book_->vocabulary().size());
  Rows& scores = word_scores_[word];
  if (!scores.empty()) return scores;
  scores.assign(kWindow * lanes_, Lanes::Zero());
  const auto [features, vector] = book_->describe(word);
  for (int at = 0; at < kWindow; ++at) {
    for (const Feature one : features[at]) add_weights(one, &scores[at * lanes_]);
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
  sums_.assign((line.size() + 2 * kReach) * lanes_, Lanes::Zero());
  for (int t = 0; t < line.size(); ++t) {
    for (Lanes* sum = &sums_[t * lanes_]; const Lanes& scores : scores_of(line.words[t])) *sum++ += scores;
  }
  for (const auto [token, one] : clues) add_weights(one, &sums_[(token + kReach) * lanes_]);
  return factors_of(unpadded(sums_[kReach * lanes_].data(), line.size(), crf_->weights.cols(), lanes_), line);
}

}  // namespace facetry::tagging
