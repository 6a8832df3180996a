#include "audience/audience.h"

#include <fmt/format.h>

#include "audience/exchange.h"
#include "audience/shoppers.h"
#include "audience/title_classifier.h"
#include "base/enums.h"

namespace facetry {
namespace {

constexpr int kRetrainings = 3;

/// Where this share of similar titles names an audience, the titles that name none are taken to have one too.
constexpr float kUsualNaming = 0.08F;

Matrix rows_summing_to_one(Matrix rows) {
  rows.array().colwise() /= rows.rowwise().sum().array().eval();
  return rows;
}

Matrix with_rulings(Matrix probabilities, const Matrix& ruled) {
  for (Eigen::Index product = 0; product < ruled.rows(); ++product) {
    if (ruled.row(product).sum() > 0) probabilities.row(product) = ruled.row(product);
  }
  return probabilities;
}

/// Returns, for each product, the share of its category that the rules decide.
Vector rates_by_category(std::span<const Product> products, const Matrix& ruled) {
  absl::flat_hash_map<Feature, std::pair<float, float>> counts;
  for (const Product& product : products) {
    auto& [decided, all] = counts[product.features.front()];
    decided += product.ruled ? 1 : 0;
    ++all;
  }
  Vector rates(ruled.rows());
  std::ranges::transform(products, rates.begin(), [&](const Product& product) {
    const auto [decided, all] = counts[product.features.front()];
    return decided / all;
  });
  return rates;
}

/// Returns the probabilities of each title's audiences. No one writes "unisex" on a kettle, so the fewer
/// similar titles name any audience, the likelier a product is for everyone.
Matrix probabilities_of_titles(const TitleClassifier& classifier, std::span<const Product> products,
                               const Matrix& ruled) {
  Matrix names_one(ruled.rows(), 2);
  names_one << ruled.rowwise().sum(), 1 - ruled.rowwise().sum().array();
  const Eigen::ArrayXf naming = classifier.predict_from_others(names_one).col(0).array();
  const Vector trust =
      (naming * rates_by_category(products, ruled).array() / (kUsualNaming * kUsualNaming)).min(1) *
      std::min(1.0F, ruled.sum() / 20);
  const Eigen::RowVector4f for_everyone(0.08F, 0.08F, 0.04F, 0.8F);
  return trust.asDiagonal() * classifier.predict_from_others(ruled) +
         (1 - trust.array()).matrix() * for_everyone;
}

}  // namespace

std::vector<AudienceEstimate> judge_audiences(std::span<const Product> products,
                                              std::span<const Customer> customers) {
  Matrix ruled = Matrix::Zero(std::ssize(products), kAudienceNames.size());
  for (Eigen::Index i = 0; i < ruled.rows(); ++i) {
    if (products[i].ruled) ruled(i, index_of(*products[i].ruled)) = 1;
  }
  const TitleClassifier classifier(products);
  const Matrix first_guess = probabilities_of_titles(classifier, products, ruled);
  Matrix of_titles = first_guess;
  Matrix of_customers;
  Matrix probabilities;
  for (int round = 0; round <= (customers.empty() ? 0 : kRetrainings); ++round) {
    if (round > 0)
      of_titles = rows_summing_to_one(classifier.predict_from_others(probabilities) + 0.03F * first_guess);
    of_customers = evidence_of_customers(customers, with_rulings(of_titles, ruled));
    of_customers.colwise() -= of_customers.rowwise().maxCoeff().eval();
    probabilities =
        with_rulings(rows_summing_to_one((of_titles.array() + 1e-4F) * of_customers.array().exp()), ruled);
  }

  std::vector<int> shoppers(products.size());
  for (const Customer& customer : customers) {
    for (const int product : customer.products) ++shoppers[product];
  }
  std::vector<AudienceEstimate> estimates;
  for (Eigen::Index i = 0; i < ruled.rows(); ++i) {
    int best = 0;
    probabilities.row(i).maxCoeff(&best);
    std::string evidence = fmt::format("like titles: {:.0f}%", 100 * of_titles(i, best));
    if (shoppers[i] > 0) {
      const float percent = 100 * std::exp(of_customers(i, best)) / of_customers.row(i).array().exp().sum();
      evidence += fmt::format("; {} customer{}: {:.0f}%", shoppers[i], shoppers[i] > 1 ? "s" : "", percent);
    }
    estimates.push_back(products[i].ruled ? estimate_from_rules(products[i])
                                          : AudienceEstimate{static_cast<Audience>(best),
                                                             probabilities(i, best), std::move(evidence)});
  }
  return estimates;
}

}  // namespace facetry
