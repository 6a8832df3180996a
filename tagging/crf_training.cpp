#include "tagging/crf_training.h"

#include "vectors/random.h"

namespace facetry::tagging {
namespace {

/// An example with its features as rows of the weights.
struct IndexedExample {
  const Example* example = nullptr;
  std::vector<std::pair<int, int>> clues;  ///< A token and a row, for all but the words' own features.
};

struct IndexedWord {
  std::vector<std::pair<int, int>> features;  ///< An offset and a row.
  Eigen::RowVectorXf vector;
};

class Trainer {
 public:
  Trainer(std::span<const Course> courses, const WordBook& book, const CrfOptions& options)
      : options_(options), width_(RoleTable::kRoles * options.labels), words_(book.vocabulary().size()) {
    for (const Course& course : courses) {
      std::vector<IndexedExample>& indexed = courses_.emplace_back();
      for (const Example& example : course.examples) indexed.push_back(index(example, book));
    }
    weights_ = Matrix::Zero(std::ssize(features_), width_ + kSharedColumns);
    vector_weights_ = Matrix::Zero(dimensions_, kVectorWindow * width_);
    log_meetings_ = Matrix::Zero(options.labels, options.labels);
  }

  void take_course(std::size_t course, int epochs) {
    const std::vector<IndexedExample>& examples = courses_[course];
    squares_ = Matrix::Constant(weights_.rows(), weights_.cols(), 0.1F);
    meeting_squares_ = Matrix::Ones(options_.labels, options_.labels);
    const auto steps = static_cast<float>(epochs * std::ssize(examples));
    float left = steps;
    for (int epoch = 0; epoch < epochs; ++epoch) {
      for (const int i : random_.permutation(examples.size()))
        step(examples[i], std::min(1.0F, 2 * left-- / steps));
    }
  }

  /// Rounded, so that it packs well, and without the features that make no difference.
  [[nodiscard]] Crf model() const {
    constexpr float kSteps = 128;
    const Matrix weights = (spread(weights_) * options_.boldness * kSteps).array().round() / kSteps;
    Crf crf{{}, {}, vector_weights_ * options_.boldness, meetings().array().pow(options_.boldness)};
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
  /// For starting and for ending a segment of any label, which thus teach each other where mentions break.
  static constexpr int kSharedColumns = 2;

  int row_of(Feature one) {
    const auto [entry, is_new] = rows_.try_emplace(one, static_cast<int>(features_.size()));
    if (is_new) features_.push_back(one);
    return entry->second;
  }

  IndexedExample index(const Example& example, const WordBook& book) {
    for (const WordId id : example.line.words) {
      IndexedWord& word = words_[id];
      if (!word.features.empty()) continue;
      auto [features, vector] = book.describe(id);
      for (int at = 0; at < kWindow; ++at) {
        for (const Feature one : features[at]) word.features.emplace_back(at - kReach, row_of(one));
      }
      dimensions_ = std::max(dimensions_, vector.size());
      word.vector = std::move(vector);
    }
    IndexedExample indexed{&example, {}};
    for (const auto [token, one] : example.clues) indexed.clues.emplace_back(token, row_of(one));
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

  [[nodiscard]] Matrix meetings() const {
    Matrix factors = log_meetings_.array().exp();
    factors(kOutside, kOutside) = 0;  // Or one tagging would be several paths.
    return factors;
  }

  /// The clues and vectors that this step sees.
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
    for (const auto& clue : indexed.clues) {
      if (is_kept()) seen_.push_back(clue);
    }
  }

  bool is_kept() { return random_.unit() >= options_.dropout; }

  void step(const IndexedExample& indexed, float pace) {
    const Example& example = *indexed.example;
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

    const Matrix meeting_factors = meetings();
    const Lattice all(factors, meeting_factors);
    const Lattice allowed(std::move(factors *= example.evidence), meeting_factors);
    if (!all.is_possible() || !allowed.is_possible()) return;

    const Matrix gradient = allowed.chances().values - all.chances().values;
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
    const Matrix meeting_gradient = allowed.expected_meetings() - all.expected_meetings();
    climb(log_meetings_.array(), meeting_squares_.array(), meeting_gradient.array());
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
  std::vector<std::vector<IndexedExample>> courses_;
  Eigen::Index dimensions_ = 0;
  Matrix weights_;
  Matrix squares_;  ///< The sums of the squared gradients.
  Matrix vector_weights_;
  Matrix log_meetings_;
  Matrix meeting_squares_;
  std::vector<std::pair<int, int>> seen_;
  Matrix vectors_;  ///< [tokens, dimensions].
};

}  // namespace

Crf train_crf(std::span<const Course> courses, const WordBook& book, const CrfOptions& options) {
  Trainer trainer(courses, book, options);
  for (std::size_t i = 0; i < courses.size(); ++i) trainer.take_course(i, courses[i].epochs);
  return trainer.model();
}

}  // namespace facetry::tagging
