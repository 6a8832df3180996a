#include "audience/title_classifier.h"

#include "base/parallel.h"
#include "base/random.h"

namespace facetry {
namespace {

constexpr int kFolds = 6;
constexpr int kEpochs = 4;
constexpr float kLearningRate = 0.09F;

/// The scores always have room for four classes, so that a row fills one register.
using ClassScores = Eigen::Array4f;

}  // namespace

TitleClassifier::TitleClassifier(std::span<const Product> products) {
  absl::flat_hash_map<Feature, int> uses;
  for (const Product& product : products) {
    for (const Feature one : product.features) ++uses[one];
  }
  absl::flat_hash_map<Feature, int> numbers;
  for (const Product& product : products) {
    std::vector<int>& rows = rows_.emplace_back();
    for (const Feature one : product.features) {
      if (uses[one] > 1)
        rows.push_back(numbers.try_emplace(one, static_cast<int>(numbers.size())).first->second);
    }
  }
  features_ = static_cast<int>(numbers.size());
}

Matrix TitleClassifier::predict_from_others(const Matrix& targets) const {
  const Eigen::Index classes = targets.cols();
  ClassScores is_class = ClassScores::Zero();
  is_class.head(classes) = 1;
  const std::vector<int> order = Random(0).permutation(rows_.size());
  Matrix probabilities(targets.rows(), classes);
  for_each_index(kFolds, [&](std::size_t fold) {
    std::vector<ClassScores> weights(features_, ClassScores::Zero());
    std::vector<ClassScores> squares(features_, ClassScores::Constant(0.3F));
    const auto predict = [&](int product) -> ClassScores {
      ClassScores scores = ClassScores::Zero();
      for (const int row : rows_[product]) scores += weights[row];
      scores = (scores - scores.maxCoeff()).max(-30).exp() * is_class;
      return scores / scores.sum();
    };
    for (std::size_t step = 0; step < kEpochs * order.size(); ++step) {
      const int product = order[step % order.size()];
      ClassScores target = ClassScores::Zero();
      target.head(classes) = targets.row(product).transpose();
      if (step % order.size() % kFolds == fold || target.sum() == 0) continue;
      const ClassScores slope = target - target.sum() * predict(product);
      for (const int row : rows_[product]) {
        squares[row] += slope.square();
        weights[row] += kLearningRate * slope * squares[row].rsqrt();
      }
    }
    for (std::size_t i = fold; i < order.size(); i += kFolds)
      probabilities.row(order[i]) = predict(order[i]).head(classes).transpose();
  });
  return probabilities;
}

}  // namespace facetry
