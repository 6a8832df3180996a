#include "offers/audience.h"

#include <fmt/format.h>

#include "offers/exchange.h"
#include "offers/shoppers.h"
#include "offers/title_classifier.h"

namespace facetry::offers {
namespace {

constexpr int kLessons = 3;

/// Where this share of like titles names an audience, the silent ones have one too.
constexpr float kUsualNaming = 0.08F;

Matrix rows_summing_to_one(Matrix rows) {
  rows.array().colwise() /= rows.rowwise().sum().array().eval();
  return rows;
}

Matrix with_rulings(Matrix chances, const Matrix& ruled) {
  for (Eigen::Index product = 0; product < ruled.rows(); ++product) {
    if (ruled.row(product).sum() > 0) chances.row(product) = ruled.row(product);
  }
  return chances;
}

/// By product, the share of its category that the rules decide.
Vector rates_by_category(std::span<const Product> products, const Matrix& ruled) {
  absl::flat_hash_map<tagging::Feature, std::pair<float, float>> counts;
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

/// No one writes "unisex" on a kettle. The fewer like titles name any audience, the likelier it is for
/// everyone.
Matrix chances_of_titles(const TitleClassifier& classifier, std::span<const Product> products,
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

std::vector<Verdict> judge_audiences(std::span<const Product> products, std::span<const Customer> customers) {
  Matrix ruled = Matrix::Zero(std::ssize(products), kAudienceNames.size());
  for (Eigen::Index i = 0; i < ruled.rows(); ++i) {
    if (products[i].ruled) ruled(i, *products[i].ruled) = 1;
  }
  const TitleClassifier classifier(products);
  const Matrix first_guess = chances_of_titles(classifier, products, ruled);
  Matrix of_titles = first_guess;
  Matrix of_customers;
  Matrix chances;
  for (int lesson = 0; lesson <= (customers.empty() ? 0 : kLessons); ++lesson) {
    if (lesson > 0)
      of_titles = rows_summing_to_one(classifier.predict_from_others(chances) + 0.03F * first_guess);
    of_customers = evidence_of_customers(customers, with_rulings(of_titles, ruled));
    of_customers.colwise() -= of_customers.rowwise().maxCoeff().eval();
    chances =
        with_rulings(rows_summing_to_one((of_titles.array() + 1e-4F) * of_customers.array().exp()), ruled);
  }

  std::vector<int> shoppers(products.size());
  for (const Customer& customer : customers) {
    for (const int product : customer.products) ++shoppers[product];
  }
  std::vector<Verdict> verdicts;
  for (Eigen::Index i = 0; i < ruled.rows(); ++i) {
    int best = 0;
    chances
        .row(i)

        .maxCoeff(&best);
    std::string evidence = fmt::format("like titles: {:.0f}%", 100 * of_titles(i, best));
    if (shoppers[i] > 0)
      evidence +=
          fmt::format("; {} customer{}: {:.0f}%", shoppers[i], shoppers[i] > 1 ? "s" : "",
                      100 * std::exp(of_customers(i, best)) / of_customers.row(i).array().exp().sum());
    verdicts.push_back(products[i].ruled
                           ? verdict_of_rules(products[i])
                           : Verdict{static_cast<Audience>(best), chances(i, best), std::move(evidence)});
  }
  return verdicts;
}

}  // namespace facetry::offers
