#include "tagging/crf/crf_training.h"

#include "base/random.h"

namespace facetry {
namespace {

/// An example with its features as rows of the weights.
struct IndexedExample {
  const CrfExample* example = nullptr;
  /// Pairs of a token and a row of weights. The words' own features are in IndexedWord.
  std::vector<std::pair<int, int>> token_features;
};

struct IndexedWord {
  std::vector<std::pair<int, int>> features;  ///< Pairs of a token offset and a row of weights.
  Eigen::RowVectorXf vector;
};

class CrfTrainer {
 public:
  CrfTrainer(std::span<const TrainingPhase> phases, const WordFeatureCache& word_cache,
             const CrfOptions& options)
      : options_(options),
        width_(RoleTable::kRoles * options.labels),
        words_(word_cache.vocabulary().size()) {
    for (const TrainingPhase& phase : phases) {
      std::vector<IndexedExample>& indexed = phases_.emplace_back();
      for (const CrfExample& example : phase.examples) indexed.push_back(index(example, word_cache));
    }
    weights_ = Matrix::Zero(std::ssize(features_), width_ + kSharedColumns);
    vector_weights_ = Matrix::Zero(dimensions_, kVectorWindow * width_);
    log_transitions_ = Matrix::Zero(options.labels, options.labels);
  }

  void run_phase(std::size_t phase, int epochs) {
    const std::vector<IndexedExample>& examples = phases_[phase];
    squares_ = Matrix::Constant(weights_.rows(), weights_.cols(), 0.1F);
    transition_squares_ = Matrix::Ones(options_.labels, options_.labels);
    const auto steps = static_cast<float>(epochs * std::ssize(examples));
    float left = steps;
    for (int epoch = 0; epoch < epochs; ++epoch) {
      for (const int i : random_.permutation(examples.size()))
        step(examples[i], std::min(1.0F, 2 * left-- / steps));
    }
  }

  /// Returns the CRF, with its weights rounded so that they compress well, and without the features that make
  /// no difference.
  [[nodiscard]] Crf model() const {
    constexpr float kSteps = 128;
    const Matrix weights = (spread(weights_) * options_.weight_scale * kSteps).array().round() / kSteps;
    Crf crf{
        {}, {}, vector_weights_ * options_.weight_scale, transitions().array().pow(options_.weight_scale)};
    std::vector<int> kept;
    for (int row = 0; row < weights.rows(); ++row) {
      if (weights.row(row).cwiseAbs().maxCoeff() < options_.least_weight) continue;
      kept.push_back(row);
      crf.features.push_back(features_[row]);
    }
    crf.weights = weights(kept, Eigen::all);
    return crf;
  }

 private:
  /// Two more columns score the start and the end of a segment of any label, so that all labels share what
  /// they learn about where mentions break.
  static constexpr int kSharedColumns = 2;

  int row_of(Feature one) {
    const auto [entry, is_new] = rows_.try_emplace(one, static_cast<int>(features_.size()));
    if (is_new) features_.push_back(one);
    return entry->second;
  }

  IndexedExample index(const CrfExample& example, const WordFeatureCache& word_cache) {
    for (const WordId id : example.line.words) {
      IndexedWord& word = words_[id];
      if (!word.features.empty()) continue;
      auto [features, vector] = word_cache.describe(id);
      for (int at = 0; at < kWindow; ++at) {
        for (const Feature one : features[at]) word.features.emplace_back(at - kReach, row_of(one));
      }
      dimensions_ = std::max(dimensions_, vector.size());
      word.vector = std::move(vector);
    }
    IndexedExample indexed{&example, {}};
    for (const auto [token, one] : example.token_features)
      indexed.token_features.emplace_back(token, row_of(one));
    return indexed;
  }

  [[nodiscard]] Matrix spread(const Matrix& with_shared) const {
    Matrix scores = with_shared.leftCols(width_);
    for (int role = 1; role <= kSharedColumns; ++role)
      scores.middleCols(role * options_.labels, options_.labels).colwise() +=
          with_shared.col(width_ + role - 1);
    return scores;
  }

  [[nodiscard]] Matrix gather(const Matrix& gradient) const {
    Matrix with_shared(gradient.rows(), width_ + kSharedColumns);
    with_shared.leftCols(width_) = gradient;
    for (int role = 1; role <= kSharedColumns; ++role)
      with_shared.col(width_ + role - 1) =
          gradient.middleCols(role * options_.labels, options_.labels).rowwise().sum();
    return with_shared;
  }

  [[nodiscard]] Matrix transitions() const {
    Matrix factors = log_transitions_.array().exp();
    // Two outside segments may not meet, or one tagging would be several paths.
    factors(kOutside, kOutside) = 0;
    return factors;
  }

  /// Applies dropout, which chooses the features and vectors that this step sees.
  void draw(const IndexedExample& indexed) {
    const Line& line = indexed.example->line;
    seen_.clear();
    vectors_.setZero(line.size(), dimensions_);
    for (int t = 0; t < line.size(); ++t) {
      const IndexedWord& word = words_[line.words[t]];
      for (const auto& [offset, row] : word.features) {
        if (t + offset >= 0 && t + offset < line.size() && is_kept()) seen_.emplace_back(t + offset, row);
      }
      if (word.vector.size() > 0 && is_kept()) vectors_.row(t) = word.vector;
    }
    for (const auto& token_feature : indexed.token_features) {
      if (is_kept()) seen_.push_back(token_feature);
    }
  }

  bool is_kept() { return random_.unit() >= options_.dropout; }

  void step(const IndexedExample& indexed, float pace) {
    const CrfExample& example = *indexed.example;
    const int size = example.line.size();
    draw(indexed);
    Matrix sums = Matrix::Zero(size, weights_.cols());
    for (const auto& [token, row] : seen_) sums.row(token) += weights_.row(row);
    Matrix padded = Matrix::Zero(size + 2 * kVectorReach, width_);
    // Each token's row of this view is the rows of its window.
    Eigen::Map<Matrix, 0, Eigen::OuterStride<>> windows(padded.data(), size, kVectorWindow * width_,
                                                        Eigen::OuterStride<>(width_));
    const Matrix of_vectors = vectors_ * vector_weights_;
    for (int t = 0; t < size; ++t) windows.row(t) += of_vectors.row(t);
    Factors factors = factors_of(
        (spread(sums) + padded.middleRows(kVectorReach, size)) / (1 - options_.dropout), example.line);

    const Matrix transition_factors = transitions();
    const Lattice all(factors, transition_factors);
    const Lattice allowed(std::move(factors *= example.evidence), transition_factors);
    if (!all.is_possible() || !allowed.is_possible()) return;

    const Matrix gradient = allowed.probabilities().values - all.probabilities().values;
    const Matrix with_shared = gather(gradient);
    const Vector errors = gradient.cwiseAbs().rowwise().maxCoeff();
    const float rate = pace * options_.learning_rate;
    const auto climb = [rate](auto weights, auto squares, const auto& slope) {
      squares += slope.square();
      weights += rate * slope * squares.rsqrt();
    };
    for (const auto& [token, row] : seen_) {
      if (errors[token] > 0.01F)
        climb(weights_.row(row).array(), squares_.row(row).array(), with_shared.row(token).array());
    }
    const Matrix transition_gradient = allowed.expected_transitions() - all.expected_transitions();
    climb(log_transitions_.array(), transition_squares_.array(), transition_gradient.array());
    padded.setZero();
    padded.middleRows(kVectorReach, size) = gradient * (pace * options_.vector_learning_rate);
    vector_weights_.noalias() += vectors_.transpose() * Matrix(windows);
  }

  CrfOptions options_;
  int width_;
  Random random_{0};
  absl::flat_hash_map<Feature, int> rows_;
  std::vector<Feature> features_;
  std::vector<IndexedWord> words_;
  std::vector<std::vector<IndexedExample>> phases_;
  Eigen::Index dimensions_ = 0;
  Matrix weights_;
  Matrix squares_;  ///< The sums of the squared gradients.
  Matrix vector_weights_;
  Matrix log_transitions_;
  Matrix transition_squares_;
  std::vector<std::pair<int, int>> seen_;
  Matrix vectors_;  ///< [tokens, dimensions].
};

}  // namespace

Crf train_crf(std::span<const TrainingPhase> phases, const WordFeatureCache& word_cache,
              const CrfOptions& options) {
  CrfTrainer trainer(phases, word_cache, options);
  for (std::size_t i = 0; i < phases.size(); ++i) trainer.run_phase(i, phases[i].epochs);
  return trainer.model();
}

}  // namespace facetry
