#include "offers/title_classifier.h"

#include "catalog/parallel.h"
#include "vectors/random.h"

namespace facetry::offers {
namespace {

constexpr int kFolds = 6;
constexpr int kEpochs = 4;
constexpr float kLearningRate = 0.09F;

/// Room for four classes, so that a row is one register.
using Scores = Eigen::Array4f;

}  // namespace

TitleClassifier::TitleClassifier(std::span<const Product> products) {
  absl::flat_hash_map<tagging::Feature, int> uses;
  for (const Product& product : products) {
    for (const tagging::Feature one : product.features) ++uses[one];
  }
  absl::flat_hash_map<tagging::Feature, int> numbers;
  for (const Product& product : products) {
    std::vector<int>& rows = rows_.emplace_back();
    for (const tagging::Feature one : product.features) {
      if (uses[one] > 1)
        rows.push_back(numbers.try_emplace(one, static_cast<int>(numbers.size())).first->second);
    }
  }
  features_ = static_cast<int>(numbers.size());
}

Matrix TitleClassifier::predict_from_others(const Matrix& targets) const {
  const Eigen::Index classes = targets.cols();
  Scores is_class = Scores::Zero();
  is_class.head(classes) = 1;
  const std::vector<int> order = Random(0).permutation(rows_.size());
  Matrix chances(targets.rows(), classes);
  for_each_index(kFolds, [&](std::size_t fold) {
    std::vector<Scores> weights(features_, Scores::Zero());
    std::vector<Scores> squares(features_, Scores::Constant(0.3F));
    const auto predict = [&](int product) -> Scores {
      Scores scores = Scores::Zero();
      for (const int row : rows_[product]) scores += weights[row];
      scores = (scores - scores.maxCoeff()).max(-30).exp() * is_class;
      return scores / scores.sum();
    };
    for (std::size_t step = 0; step < kEpochs * order.size(); ++step) {
      const int product = order[step % order.size()];
      Scores target = Scores::Zero();
      target.head(classes) = targets.row(product).transpose();
      if (step % order.size() % kFolds == fold || target.sum() == 0) continue;
      const Scores slope = target - target.sum() * predict(product);
      for (const int row : rows_[product])
        weights[row] += kLearningRate * slope * (squares[row] += slope.square()).rsqrt();
    }
    for (std::size_t i = fold; i < order.size(); i += kFolds)
      chances.row(order[i]) = predict(order[i]).head(classes).transpose();
  });
  return chances;
}

}  // namespace facetry::offers
